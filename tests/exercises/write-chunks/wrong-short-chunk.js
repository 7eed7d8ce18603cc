// fails: Three items in chunks of two, and no items.
async function mapInChunks(items, size, fn) {
  const results = [];
  for (const item of items.slice(0, items.length - (items.length % size))) {
    results.push(fn(item));
    if (results.length % size === 0) await new Promise((resolve) => setTimeout(resolve));
  }
  return results;
}
