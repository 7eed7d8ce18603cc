// fails: Two queues are used at once.
const values = [];
function createQueue() {
  const takers = [];
  return {
    put(value) {
      if (takers.length) takers.shift()(value);
      else values.push(value);
    },
    take() {
      if (values.length) return Promise.resolve(values.shift());
      return new Promise((resolve) => takers.push(resolve));
    },
  };
}
