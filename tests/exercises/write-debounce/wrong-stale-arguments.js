// fails: Three calls, 150 ms apart, with a wait of 200.
function debounce(fn, ms) {
  let timer, last;
  return function (...args) {
    clearTimeout(timer);
    if (args.length) last = args;
    timer = setTimeout(() => fn.apply(this, last), ms);
  };
}
