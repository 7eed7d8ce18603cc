// fails: Items that are falsy or repeated, one at a time.
async function mapLimit(items, limit, fn) {
  const results = [];
  let next = 0;
  async function work() {
    while (next < items.length) {
      const index = next++;
      results[index] = await fn(items[index]);
    }
  }
  await Promise.all(Array.from({ length: limit }, work));
  return results.filter((result) => result !== undefined);
}
