// fails: It is stopped while `fn` is running.
function repeat(fn, ms) {
  let timer;
  function run() {
    const again = () => (timer = setTimeout(run, ms));
    fn().then(again, again);
  }
  run();
  return () => {
    clearTimeout(timer);
  };
}
