// fails: It is called as a method.
function throttle(fn, ms) {
  let resting = false;
  return function (...args) {
    if (resting) return;
    resting = true;
    setTimeout(() => (resting = false), 200);
    fn.apply(this, args);
  };
}
