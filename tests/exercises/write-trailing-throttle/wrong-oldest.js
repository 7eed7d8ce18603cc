// fails: Two calls come during the rest.
function throttleLatest(fn, ms) {
  let resting = false;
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
    waiting ??= () => fn.apply(this, args);
    if (!resting) run();
  };
}
