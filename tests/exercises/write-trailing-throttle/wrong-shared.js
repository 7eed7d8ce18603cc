// fails: Two functions are throttled, and both are called.
let resting = false;
function throttleLatest(fn, ms) {
  let waiting = null;
  function run() {
    const call = waiting;
    waiting = null;
    resting = call !== null;
    if (!resting) return;
    setTimeout(run, ms);
    call();
  }
  return function (...args) {
    waiting = () => fn.apply(this, args);
    if (!resting) run();
  };
}
