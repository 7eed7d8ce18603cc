const { setTimeout: later } = require('node:timers');
function retry(fn, attempts, ms) {
  return new Promise((resolve, reject) => {
    (function request() {
      console.log(attempts, 'left');
      Promise.resolve().then(fn).then(resolve, (error) => (--attempts ? later(request, ms) : reject(error)));
    })();
  });
}
