// fails: A task is handed in just as the first ends, and another when the lock is idle.
function createLock() {
  let tail = Promise.resolve();
  return function run(task) {
    const outcome = tail.then(() => task()).finally(() => (tail = Promise.resolve()));
    tail = outcome.catch(() => {}).then(() => void (tail = Promise.resolve()));
    return outcome;
  };
}
