// fails: The second of three tasks fails.
async function series(tasks) {
  const results = [];
  for (const task of tasks) {
    results.push(await task().catch((error) => error));
  }
  return results;
}
