// fails: The promise fulfils.
const always = (promise, cleanup) => promise.then(cleanup, cleanup);
