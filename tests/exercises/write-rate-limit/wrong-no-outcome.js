// fails: Two calls within the limit, and one fails.
function rateLimit(fn, count, ms) {
  const waiting = [];
  let free = count;
  function release() {
    if (waiting.length) waiting.shift()();
    else free++;
  }
  return async (...args) => {
    if (free > 0) free--;
    else await new Promise((resolve) => waiting.push(resolve));
    setTimeout(release, ms);
    fn(...args);
  };
}
