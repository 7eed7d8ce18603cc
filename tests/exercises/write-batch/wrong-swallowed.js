// fails: A batch fails, and a key is asked for again.
function batch(loadMany) {
  let keys = [];
  let values;
  return async (key) => {
    const index = keys.push(key) - 1;
    if (index === 0) {
      values = Promise.resolve().then(() => {
        const sent = keys;
        keys = [];
        return loadMany(sent).catch(() => []);
      });
    }
    return (await values)[index];
  };
}
