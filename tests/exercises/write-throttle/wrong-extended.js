// fails: Calls keep coming, about 100 ms apart, with a rest of 200.
function throttle(fn, ms) {
  let last = 0;
  return function (...args) {
    if (Date.now() - last >= ms) fn.apply(this, args);
    last = Date.now();
  };
}
