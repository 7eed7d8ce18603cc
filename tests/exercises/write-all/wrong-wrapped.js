// fails: An error is a value, and a reason is no error.
function all(items) {
  return new Promise((resolve, reject) => {
    const results = [];
    let left = items.length;
    if (left === 0) resolve(results);
    items.forEach((item, index) => {
      Promise.resolve(item).then((value) => {
        results[index] = value;
        if (--left === 0) resolve(results);
      }, (error) => reject(new Error(error.message)));
    });
  });
}
