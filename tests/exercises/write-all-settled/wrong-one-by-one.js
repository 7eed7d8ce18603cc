// fails: The second of two tasks fails.
async function allSettled(items) {
  const results = [];
  for (const item of items) {
    try {
      results.push({ status: 'fulfilled', value: await item });
    } catch (reason) {
      results.push({ status: 'rejected', reason });
    }
  }
  return results;
}
