// fails: Two locks are used at once.
let tail = Promise.resolve();
function createLock() {
  return function run(task) {
    const outcome = tail.then(() => task());
    tail = outcome.catch(() => {});
    return outcome;
  };
}
