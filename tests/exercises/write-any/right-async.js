async function any(items) {
  const errors = new Map();
  const found = await new Promise((done) => {
    if (!items.length) done(null);
    items.forEach(async (item, index) => {
      try {
        done({ value: await item });
      } catch (error) {
        if (errors.set(index, error).size === items.length) done(null);
      }
    });
  });
  if (found) return found.value;
  throw new AggregateError(items.map((_, index) => errors.get(index)));
}
