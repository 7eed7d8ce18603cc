// fails: Three items, with room for four.
async function mapLimit(items, limit, fn) {
  const results = [];
  let next = 0;
  async function work() {
    while (next < items.length) {
      const index = next++;
      results[index] = await fn(items[index]);
    }
  }
  await Promise.all(Array.from({ length: Math.min(limit, 2) }, work));
  return results;
}
