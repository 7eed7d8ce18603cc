// fails: The callback brings an error.
function promisify(fn) {
  return function (...args) {
    return new Promise((resolve, reject) => {
      fn.call(this, ...args, (error, value) => resolve(value));
    });
  };
}
