// fails: Two tasks, which may finish in either order.
function race(items) {
  return new Promise((resolve, reject) => {
    for (const item of items) resolve(item);
  });
}
