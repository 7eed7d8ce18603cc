// fails: The promise rejects.
function always(promise, cleanup) {
  const clean = async () => cleanup();
  return promise.then(
    (value) => clean().then(() => value),
    (error) => clean().then(() => error),
  );
}
