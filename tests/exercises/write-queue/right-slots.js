function createQueue() {
  const slots = [];
  const slot = (index) => (slots[index] ??= Promise.withResolvers());
  let puts = 0, takes = 0;
  return { put: (value) => slot(puts++).resolve(value), take: () => slot(takes++).promise };
}
