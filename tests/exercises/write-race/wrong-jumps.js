// fails: Plain values stand behind a task, and behind a settled promise.
function race(items) {
  return new Promise((resolve, reject) => {
    for (const item of items) item?.then ? item.then(resolve, reject) : resolve(item);
  });
}
