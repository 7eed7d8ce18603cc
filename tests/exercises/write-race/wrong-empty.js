// fails: The array is empty.
function race(items) {
  return new Promise((resolve, reject) => {
    if (!items.length) resolve();
    for (const item of items) Promise.resolve(item).then(resolve, reject);
  });
}
