// fails: A call comes while a batch is in flight.
function batch(loadMany) {
  let keys = [];
  let values;
  return async (key) => {
    const index = keys.push(key) - 1;
    if (index === 0) {
      values = Promise.resolve().then(() => {
        const sent = keys;
        return loadMany([...sent]).finally(() => (keys = []));
      });
    }
    return (await values)[index];
  };
}
