// fails: One call, and another long after.
function throttleLatest(fn, ms) {
  let resting = false;
  let waiting = null;
  function run() {
    const call = waiting;
    waiting = null;
    if (!call) return;
    resting = true;
    setTimeout(run, ms);
    call();
  }
  return function (...args) {
    waiting = () => fn.apply(this, args);
    if (!resting) run();
  };
}
