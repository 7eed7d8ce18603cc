// fails: Of two keys, one fails.
function memoizeAsync(fn) {
  const cache = new Map();
  return (key, ...rest) => {
    if (!cache.has(key)) {
      const promise = fn(key, ...rest);
      cache.set(key, promise);
      promise.catch(() => cache.clear());
    }
    return cache.get(key);
  };
}
