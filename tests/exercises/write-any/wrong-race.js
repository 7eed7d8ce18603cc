// fails: An item has already failed, and two tasks succeed.
function any(items) {
  return new Promise((resolve, reject) => {
    const errors = [];
    let left = items.length;
    const giveUp = () => reject(new AggregateError(errors, 'All promises were rejected'));
    if (left === 0) giveUp();
    items.forEach((item, index) => {
      Promise.resolve(item).then(resolve, (error) => {
        errors[index] = error;
        giveUp();
      });
    });
  });
}
