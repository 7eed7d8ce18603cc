// fails: Two are running, and one is stopped early.
let stopped;
function repeat(fn, ms) {
  stopped = false;
  function run() {
    if (stopped) return;
    const again = () => setTimeout(run, ms);
    fn().then(again, again);
  }
  run();
  return () => {
    stopped = true;
  };
}
