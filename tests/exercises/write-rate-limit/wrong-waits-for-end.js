// fails: A call outlasts the span.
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
    const rest = new Promise((resolve) => setTimeout(resolve, ms));
    const outcome = fn(...args);
    Promise.allSettled([rest, outcome]).then(release);
    return outcome;
  };
}
