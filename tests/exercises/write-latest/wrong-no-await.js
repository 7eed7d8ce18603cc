// fails: Two calls, each of which ends before the next.
function latest(fn, onResult) {
  let newest = 0;
  return async (...args) => {
    const mine = ++newest;
    const result = fn(...args);
    if (mine === newest) onResult(result);
  };
}
