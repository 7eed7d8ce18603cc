// fails: The cleanup throws.
const always = (promise, cleanup) =>
  promise
    .then((value) => Promise.resolve(cleanup()).then(() => value))
    .catch((error) => Promise.resolve(cleanup()).then(() => Promise.reject(error)));
