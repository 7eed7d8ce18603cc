// fails: A call comes soon after a trailing one has run.
function throttleLatest(fn, ms) {
  let resting = false;
  let waiting = null;
  function run() {
    const call = waiting;
    waiting = null;
    resting = call !== null;
    if (!resting) return;
    setTimeout(() => {
      resting = false;
      waiting?.();
      waiting = null;
    }, ms);
    call();
  }
  return function (...args) {
    waiting = () => fn.apply(this, args);
    if (!resting) run();
  };
}
