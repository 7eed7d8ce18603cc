// fails: Two search boxes are used at once.
let newest = 0;
function latest(fn, onResult) {
  return async (...args) => {
    const mine = ++newest;
    const result = await fn(...args);
    if (mine === newest) onResult(result);
  };
}
