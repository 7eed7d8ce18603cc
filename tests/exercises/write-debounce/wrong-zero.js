// fails: Two calls come together, with a wait of 0.
function debounce(fn, ms) {
  let timer;
  return function (...args) {
    if (!ms) return fn.apply(this, args);
    clearTimeout(timer);
    timer = setTimeout(() => fn.apply(this, args), ms);
  };
}
