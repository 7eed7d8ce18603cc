function task(left, right) {
  const { promise, resolve, reject } = Promise.withResolvers();
  right.catch(reject);
  left.then((values) => right.then((value) => resolve([...values, value]))).catch(reject);
  return promise;
}
function all(items) {
  return items.reduce((rest, item) => task(rest, Promise.resolve(item)), Promise.resolve([]));
}
