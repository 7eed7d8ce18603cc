// fails: It is called twice, and the callbacks bring values.
function promisify(fn) {
  return function (...args) {
    return new Promise((resolve, reject) => {
      fn.call(this, args[0], undefined, (error, value) => (error ? reject(error) : resolve(value)));
    });
  };
}
