function first(items) {
  return new Promise((resolve, reject) => {
    const reasons = items.map((item) => Promise.resolve(item).then(resolve, (reason) => reason));
    reasons
      .reduce(async (list, reason) => [...(await list), await reason], Promise.resolve([]))
      .then((errors) => reject(new AggregateError(errors)));
  });
}
export { first as any };
