'use strict';
function promisify(fn) {
  return function (...args) {
    const { promise, resolve, reject } = Promise.withResolvers();
    args.push((error, value) => (error ? reject(error) : resolve(value)));
    try {
      fn.apply(this, args);
    } catch (error) {
      reject(error);
    }
    return promise;
  };
}
if (typeof module !== 'undefined') module.exports = promisify;
