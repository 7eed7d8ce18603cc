// fails: One call, with two arguments.
function debounce(fn, ms) {
  let timer;
  return function (...args) {
    clearTimeout(timer);
    timer = setTimeout(() => fn.call(this, args[0]), ms);
  };
}
