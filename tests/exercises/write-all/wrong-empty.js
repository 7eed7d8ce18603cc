// fails: The array is empty.
function all(items) {
  return new Promise((resolve, reject) => {
    const results = [];
    let left = items.length;
    items.forEach((item, index) => {
      Promise.resolve(item).then((value) => {
        results[index] = value;
        if (--left === 0) resolve(results);
      }, reject);
    });
  });
}
