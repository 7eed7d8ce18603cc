// fails: Three items, with room for four.
async function mapLimit(items, limit, fn) {
  const results = [];
  let next = 0;
  async function work() {
    while (next < items.length) {
      const index = next++;
      results.push(await fn(items[index]));
    }
  }
  await Promise.all(Array.from({ length: limit }, work));
  return results;
}
