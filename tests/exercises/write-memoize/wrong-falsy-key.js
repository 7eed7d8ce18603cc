// fails: The key is 0, and there is no result.
function memoizeAsync(fn) {
  const cache = new Map();
  return (key, ...rest) => {
    if (!key || !cache.has(key)) {
      const promise = fn(key, ...rest);
      cache.set(key, promise);
      promise.catch(() => cache.delete(key));
    }
    return cache.get(key);
  };
}
