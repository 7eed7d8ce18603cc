// fails: Every call fails.
function repeat(fn, ms) {
  let stopped = false;
  function run() {
    if (stopped) return;
    const again = () => setTimeout(run, ms);
    fn().finally(again);
  }
  run();
  return () => {
    stopped = true;
  };
}
