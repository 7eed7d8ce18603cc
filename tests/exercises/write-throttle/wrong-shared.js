// fails: One function is throttled twice, and both are called.
let resting = false;
function throttle(fn, ms) {
  return function (...args) {
    if (resting) return;
    resting = true;
    setTimeout(() => (resting = false), ms);
    fn.apply(this, args);
  };
}
