// fails: A second burst comes after the first has ended.
function debounce(fn, ms) {
  let timer, done;
  return function (...args) {
    clearTimeout(timer);
    timer = setTimeout(() => done || ((done = true), fn.apply(this, args)), ms);
  };
}
