// fails: An array goes in and no value comes back, and an error is a string.
function promisify(fn) {
  return function (...args) {
    return new Promise((resolve, reject) => {
      fn.call(this, ...args, (error, value) => (value === undefined ? reject(error) : resolve(value)));
    });
  };
}
