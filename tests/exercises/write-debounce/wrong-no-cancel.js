// fails: Three calls, 150 ms apart, with a wait of 200.
function debounce(fn, ms) {
  let timer;
  return function (...args) {
    timer = setTimeout(() => fn.apply(this, args), ms);
  };
}
