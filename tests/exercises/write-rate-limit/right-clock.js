function rateLimit(fn, count, ms) {
  const starts = [];
  return async (...args) => {
    const now = Date.now();
    const start = Math.max(now, (starts.at(-count) ?? -Infinity) + ms);
    starts.push(start);
    if (start > now) await new Promise((resolve) => setTimeout(resolve, start - now));
    return fn(...args);
  };
}
