// fails: There are no items.
function mapLimit(items, limit, fn) {
  return new Promise((resolve) => items.forEach((item) => fn(item).then(resolve)));
}
