// fails: The cleanup takes time.
function always(promise, cleanup) {
  const clean = async () => void cleanup();
  return promise.then(
    (value) => clean().then(() => value),
    (error) => clean().then(() => Promise.reject(error)),
  );
}
