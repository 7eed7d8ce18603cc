// fails: Two functions are memoized, and get the same key.
const cache = new Map();
function memoizeAsync(fn) {
  return (key, ...rest) => {
    if (!cache.has(key)) {
      const promise = fn(key, ...rest);
      cache.set(key, promise);
      promise.catch(() => cache.delete(key));
    }
    return cache.get(key);
  };
}
