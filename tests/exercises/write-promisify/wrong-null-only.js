// fails: The callback comes at once, with `undefined` for no error and a value of 0.
function promisify(fn) {
  return function (...args) {
    return new Promise((resolve, reject) => {
      fn.call(this, ...args, (error, value) => (error !== null ? reject(error) : resolve(value)));
    });
  };
}
