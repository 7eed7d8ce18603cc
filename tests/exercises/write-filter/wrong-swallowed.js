// fails: One of two tests fails.
async function filterAsync(items, test) {
  const verdicts = await Promise.all(items.map((item) => test(item).catch(() => false)));
  return items.filter((_, index) => verdicts[index]);
}
