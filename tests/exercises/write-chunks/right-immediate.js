async function mapInChunks(items, size, fn) {
  if (!items.length) return [];
  await new Promise(setImmediate);
  const first = items.slice(0, size).map((item) => fn(item));
  return [...first, ...(await mapInChunks(items.slice(size), size, fn))];
}
