// fails: A second call comes after the first has given 0.
function memoizeAsync(fn) {
  const cache = new Map();
  return (key, ...rest) => {
    if (!cache.has(key)) {
      const promise = fn(key, ...rest);
      cache.set(key, promise);
      const forget = () => cache.delete(key);
      promise.then(forget, forget);
    }
    return cache.get(key);
  };
}
