// fails: A plain value of 0 stands behind a task.
function any(items) {
  return new Promise((resolve, reject) => {
    const errors = [];
    let left = items.length;
    const giveUp = () => reject(new AggregateError(errors, 'All promises were rejected'));
    if (left === 0) giveUp();
    items.forEach((item, index) => {
      item.then(resolve, (error) => {
        errors[index] = error;
        if (--left === 0) giveUp();
      });
    });
  });
}
