export async function mapLimit(items, limit, fn) {
  const all = [];
  const running = new Set();
  for (const item of items) {
    const task = fn(item).finally(() => running.delete(task));
    all.push(task);
    running.add(task);
    if (running.size >= limit) await Promise.race(running);
  }
  return Promise.all(all);
}
