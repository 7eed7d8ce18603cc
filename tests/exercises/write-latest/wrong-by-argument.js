// fails: Two calls with the same argument are in flight.
function latest(fn, onResult) {
  let newest = 0;
  return async (...args) => {
    const mine = (newest = args[0]);
    const result = await fn(...args);
    if (mine === newest) onResult(result);
  };
}
