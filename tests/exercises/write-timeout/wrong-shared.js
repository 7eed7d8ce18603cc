// fails: Two are in flight, and one is too slow.
let timer;
function withTimeout(promise, ms) {
  const timeout = new Promise((_, reject) => {
    timer = setTimeout(() => reject(new Error('timeout')), ms);
  });
  return Promise.race([promise, timeout]).finally(() => clearTimeout(timer));
}
