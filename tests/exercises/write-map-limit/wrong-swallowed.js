// fails: The second and third of three items fail.
async function mapLimit(items, limit, fn) {
  const results = [];
  let next = 0;
  async function work() {
    while (next < items.length) {
      const index = next++;
      results[index] = await fn(items[index]);
    }
  }
  await Promise.allSettled(Array.from({ length: limit }, work));
  return results;
}
