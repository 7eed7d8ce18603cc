// fails: Calls come at 0 and 150 ms and two at 250, with a limit of two in 200.
function rateLimit(fn, count, ms) {
  const waiting = [];
  let free = count;
  function release() {
    if (waiting.length) waiting.shift()();
    else free = count;
  }
  return async (...args) => {
    if (free > 0) free--;
    else await new Promise((resolve) => waiting.push(resolve));
    setTimeout(release, ms);
    return fn(...args);
  };
}
