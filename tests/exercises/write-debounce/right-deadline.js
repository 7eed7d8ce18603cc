module.exports = function (fn, ms) {
  let deadline, call, waiting = false;
  function check() {
    const left = deadline - Date.now();
    if (left > 0) return setTimeout(check, left);
    waiting = false;
    call();
  }
  return function () {
    console.log('called at', Date.now());
    deadline = Date.now() + ms;
    call = fn.bind(this, ...arguments);
    if (!waiting) setTimeout(check, ms);
    waiting = true;
  };
};
