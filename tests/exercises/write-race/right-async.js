function race(items) {
  const { promise, resolve, reject } = Promise.withResolvers();
  items.forEach(async (item) => {
    try {
      resolve(await item);
    } catch (error) {
      reject(error);
    }
  });
  return promise;
}
