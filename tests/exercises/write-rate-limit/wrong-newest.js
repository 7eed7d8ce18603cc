// fails: Three calls at once, with a limit of one in 200 ms.
function rateLimit(fn, count, ms) {
  const waiting = [];
  let free = count;
  function release() {
    if (waiting.length) waiting.pop()();
    else free++;
  }
  return async (...args) => {
    if (free > 0) free--;
    else await new Promise((resolve) => waiting.push(resolve));
    setTimeout(release, ms);
    return fn(...args);
  };
}
