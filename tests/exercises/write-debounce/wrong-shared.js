// fails: One function is debounced twice, and both are called.
let timer;
function debounce(fn, ms) {
  return function (...args) {
    clearTimeout(timer);
    timer = setTimeout(() => fn.apply(this, args), ms);
  };
}
