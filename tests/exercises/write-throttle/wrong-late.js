// fails: One call, with two arguments.
function throttle(fn, ms) {
  let resting = false;
  return function (...args) {
    if (resting) return;
    resting = true;
    setTimeout(() => (resting = false), ms);
    setTimeout(() => fn.apply(this, args), 0);
  };
}
