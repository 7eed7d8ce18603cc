function repeat(fn, ms) {
  let going = true;
  (async () => {
    while (going) {
      await Promise.allSettled([fn()]);
      await new Promise((resolve) => setTimeout(resolve, ms));
    }
  })();
  return () => (going = false);
}
