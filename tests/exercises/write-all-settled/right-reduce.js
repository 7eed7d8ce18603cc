const report = (item) =>
  Promise.resolve(item).then((value) => ({ status: 'fulfilled', value })).catch((reason) => ({ status: 'rejected', reason }));
const allSettled = (items) =>
  items.map(report).reduce(async (done, next) => [...(await done), await next], Promise.resolve([]));
