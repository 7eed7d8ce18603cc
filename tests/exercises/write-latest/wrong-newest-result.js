// fails: Two calls are in flight.
function latest(fn, onResult) {
  let newest = 0, shown = 0;
  return async (...args) => {
    const mine = ++newest;
    const result = await fn(...args);
    if (mine > shown) (shown = mine), onResult(result);
  };
}
