const memoizeAsync = (fn) => {
  const values = new Map(), flying = new Map();
  return async (key) => {
    if (values.has(key)) return values.get(key);
    if (flying.has(key)) return flying.get(key);
    flying.set(key, fn(key));
    try {
      values.set(key, await flying.get(key));
      return values.get(key);
    } finally {
      flying.delete(key);
    }
  };
};
