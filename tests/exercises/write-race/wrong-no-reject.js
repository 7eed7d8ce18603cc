// fails: One task fails and the other does not.
function race(items) {
  return new Promise((resolve, reject) => {
    for (const item of items) Promise.resolve(item).then(resolve);
  });
}
