// fails: Two calls, each of which ends before the next.
function latest(fn, onResult) {
  let newest = 0;
  return async function (...args) {
    const mine = ++newest;
    const result = fn.apply(this, args);
    if (mine === newest) onResult(result);
  };
}
