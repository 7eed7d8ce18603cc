// fails: One task fails and the other does not.
async function all(items) {
  const results = [];
  for (const item of items) results.push(await item);
  return results;
}
