// fails: `fn` throws.
function promisify(fn) {
  return function (...args) {
    const { promise, resolve, reject } = Promise.withResolvers();
    fn.call(this, ...args, (error, value) => (error ? reject(error) : resolve(value)));
    return promise;
  };
}
