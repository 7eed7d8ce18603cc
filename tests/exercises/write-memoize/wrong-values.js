// fails: A second call comes while the first is in flight.
function memoizeAsync(fn) {
  const cache = new Map();
  return async (key) => {
    if (!cache.has(key)) cache.set(key, await fn(key));
    return cache.get(key);
  };
}
