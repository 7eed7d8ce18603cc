const retry = (fn, attempts, ms) =>
  fn().catch((error) => (attempts > 1 ? wait(ms).then(() => retry(fn, attempts - 1, ms)) : Promise.reject(error)));
function wait(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
