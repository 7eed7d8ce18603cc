// fails: Falsy values are put, and then taken.
function createQueue() {
  const values = [];
  const takers = [];
  return {
    put(value) {
      if (takers.length) takers.shift()(value);
      else values.push(value);
    },
    take() {
      if (values[0]) return Promise.resolve(values.shift());
      return new Promise((resolve) => takers.push(resolve));
    },
  };
}
