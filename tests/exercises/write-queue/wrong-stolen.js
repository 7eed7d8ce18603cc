// fails: A new taker comes just after a value has gone to one who waited.
function createQueue() {
  const values = [];
  const takers = [];
  return {
    put(value) {
      if (takers.length) takers.shift()();
      values.push(value);
    },
    take() {
      if (values.length) return Promise.resolve(values.shift());
      return new Promise((resolve) => takers.push(resolve)).then(() => values.shift());
    },
  };
}
