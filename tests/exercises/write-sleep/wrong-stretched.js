// fails: A timer falls due during a sleep.
function sleep(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms * 1.05));
}
