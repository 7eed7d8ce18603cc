const latest = (fn, onResult) => {
  let current;
  return (...args) => {
    const promise = (current = fn(...args));
    promise.then((result) => promise === current && onResult(result));
  };
};
