// fails: A third call comes when one of two has ended.
function latest(fn, onResult) {
  let newest = 0;
  return async (...args) => {
    const mine = ++newest;
    const result = await fn(...args);
    if (mine === newest) (newest = 0), onResult(result);
  };
}
