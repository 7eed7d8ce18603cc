// fails: A callback waits for the loop to turn after each item.
async function mapInChunks(items, size, fn) {
  const results = [];
  for (const item of items) {
    results.push(fn(item));
    if (results.length % size === 0) await Promise.resolve();
  }
  return results;
}
