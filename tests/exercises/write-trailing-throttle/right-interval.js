const throttleLatest = (fn, ms) => {
  let timer, saved;
  return function (...args) {
    if (timer) return void (saved = [this, args]);
    timer = setInterval(() => {
      const call = saved;
      saved = null;
      if (call) fn.apply(...call);
      else timer = clearInterval(timer);
    }, ms);
    fn.apply(this, args);
  };
};
