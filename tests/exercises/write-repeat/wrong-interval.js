// fails: It is stopped during the second wait.
function repeat(fn, ms) {
  fn();
  const timer = setInterval(fn, ms);
  return () => clearInterval(timer);
}
