// fails: Three tasks are handed in at once.
function createLock() {
  let tail = Promise.resolve();
  return function run(task) {
    const outcome = tail.then(() => task());
    return outcome;
  };
}
