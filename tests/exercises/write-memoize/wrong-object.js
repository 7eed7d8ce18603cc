// fails: The keys are 1 and '1'.
function memoizeAsync(fn) {
  const cache = {};
  return (key) =>
    (cache[key] ??= fn(key).catch((error) => {
      delete cache[key];
      throw error;
    }));
}
