const filterAsync = (items, test) =>
  Promise.all(items.map(async (item) => ((await test(item)) ? [item] : []))).then((lists) => lists.flat());
