// fails: The first of two tasks fails.
function createLock() {
  let tail = Promise.resolve();
  return function run(task) {
    const outcome = tail.then(() => task());
    tail = outcome;
    return outcome;
  };
}
