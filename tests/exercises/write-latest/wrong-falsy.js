// fails: The results are falsy.
function latest(fn, onResult) {
  let newest = 0;
  return async (...args) => {
    const mine = ++newest;
    const result = await fn(...args);
    if (result && mine === newest) onResult(result);
  };
}
