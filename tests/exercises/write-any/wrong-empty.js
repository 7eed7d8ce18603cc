// fails: The array is empty.
function any(items) {
  return new Promise((resolve, reject) => {
    const errors = [];
    let left = items.length;
    const giveUp = () => reject(new AggregateError(errors, 'All promises were rejected'));
    items.forEach((item, index) => {
      Promise.resolve(item).then(resolve, (error) => {
        errors[index] = error;
        if (--left === 0) giveUp();
      });
    });
  });
}
