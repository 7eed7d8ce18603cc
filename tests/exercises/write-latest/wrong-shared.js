// fails: Two search boxes are used at once.
let newest = 0;
function latest(fn, onResult) {
  return async function (...args) {
    const mine = ++newest;
    const result = await fn.apply(this, args);
    if (mine === newest) onResult(result);
  };
}
