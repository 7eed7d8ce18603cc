// fails: Falsy items pass, and a list is empty.
const filterAsync = async (items, test) =>
  (await Promise.all(items.map(async (item) => (await test(item)) && item))).filter(Boolean);
