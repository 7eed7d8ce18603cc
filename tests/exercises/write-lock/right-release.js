const createLock = () => {
  let free;
  return async (task) => {
    const before = free;
    let release;
    free = new Promise((resolve) => (release = resolve));
    await before;
    try {
      return await task();
    } finally {
      setImmediate(release);
    }
  };
};
