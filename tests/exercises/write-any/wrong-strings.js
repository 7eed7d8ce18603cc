// fails: Items reject without a reason, in two calls at once.
function any(items) {
  return new Promise((resolve, reject) => {
    const errors = [];
    let left = items.length;
    const giveUp = () => reject(new AggregateError(errors, 'All promises were rejected'));
    if (left === 0) giveUp();
    items.forEach((item, index) => {
      Promise.resolve(item).then(resolve, (error) => {
        errors[index] = String(error);
        if (--left === 0) giveUp();
      });
    });
  });
}
