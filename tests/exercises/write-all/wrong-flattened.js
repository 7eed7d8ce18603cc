// fails: The items are plain values, and two are the same.
function all(items) {
  return new Promise((resolve, reject) => {
    const results = [];
    let left = items.length;
    if (left === 0) resolve(results);
    items.forEach((item, index) => {
      Promise.resolve(item).then((value) => {
        results[index] = value;
        if (--left === 0) resolve(results.flat());
      }, reject);
    });
  });
}
