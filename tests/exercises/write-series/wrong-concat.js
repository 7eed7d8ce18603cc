// fails: Three tasks.
async function series(tasks) {
  let results = [];
  for (const task of tasks) {
    results = results.concat(await task());
  }
  return results;
}
