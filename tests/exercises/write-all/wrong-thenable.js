// fails: A task, a plain value and a thenable, in two calls at once.
function all(items) {
  return new Promise((resolve, reject) => {
    const results = [];
    let left = items.length;
    if (left === 0) resolve(results);
    items.forEach((item, index) => {
      (item instanceof Promise ? item : { then: (use) => use(item) }).then((value) => {
        results[index] = value;
        if (--left === 0) resolve(results);
      }, reject);
    });
  });
}
