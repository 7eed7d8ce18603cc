// fails: Two callers share a failure, and one tries again at once.
function memoizeAsync(fn) {
  const cache = new Map();
  return (key, ...rest) => {
    if (!cache.has(key)) {
      const promise = fn(key, ...rest);
      cache.set(key, promise);
    }
    return cache.get(key);
  };
}
