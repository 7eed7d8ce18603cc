// fails: Two loaders are used at once.
let keys = [];
let values;
function batch(loadMany) {
  return async (key) => {
    const index = keys.push(key) - 1;
    if (index === 0) {
      values = Promise.resolve().then(() => {
        const sent = keys;
        keys = [];
        return loadMany(sent);
      });
    }
    return (await values)[index];
  };
}
