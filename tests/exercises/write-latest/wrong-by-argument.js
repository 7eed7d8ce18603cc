// fails: Two calls with the same argument are in flight.
function latest(fn, onResult) {
  let newest = 0;
  return async function (...args) {
    const mine = (newest = args[0]);
    const result = await fn.apply(this, args);
    if (mine === newest) onResult(result);
  };
}
