// fails: Two tasks, which may finish in either order.
function all(items) {
  return new Promise((resolve, reject) => {
    const results = [];
    let left = items.length;
    if (left === 0) resolve(results);
    items.forEach((item, index) => {
      Promise.resolve(item).then((value) => {
        results.push(value);
        if (--left === 0) resolve(results);
      }, reject);
    });
  });
}
