function throttleLatest(fn, ms) {
  let last = -Infinity, timer;
  return function (...args) {
    const run = () => {
      last = Date.now();
      fn.apply(this, args);
    };
    const left = last + ms - Date.now();
    clearTimeout(timer);
    if (left <= 0) run();
    else timer = setTimeout(run, left);
  };
}
