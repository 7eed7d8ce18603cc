// fails: The promise rejects in time.
function withTimeout(promise, ms) {
  let timer;
  const timeout = new Promise((_, reject) => {
    timer = setTimeout(() => reject(new Error('timeout')), ms);
  });
  promise.finally(() => clearTimeout(timer));
  return Promise.race([promise, timeout]);
}
