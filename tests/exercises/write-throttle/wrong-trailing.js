// fails: Three calls within the 200 ms.
function throttle(fn, ms) {
  let resting = false;
  return function (...args) {
    if (resting) return void setTimeout(() => fn.apply(this, args), ms);
    resting = true;
    setTimeout(() => (resting = false), ms);
    fn.apply(this, args);
  };
}
