// fails: Two tests, which may finish in either order.
async function filterAsync(items, test) {
  const kept = [];
  await Promise.all(items.map(async (item) => (await test(item)) && kept.push(item)));
  return kept;
}
