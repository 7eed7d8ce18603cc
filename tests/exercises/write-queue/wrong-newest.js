// fails: Two takers wait.
function createQueue() {
  const values = [];
  const takers = [];
  return {
    put(value) {
      if (takers.length) takers.pop()(value);
      else values.push(value);
    },
    take() {
      if (values.length) return Promise.resolve(values.shift());
      return new Promise((resolve) => takers.push(resolve));
    },
  };
}
