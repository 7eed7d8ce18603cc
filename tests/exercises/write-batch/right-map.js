const batch = (loadMany) => {
  let open;
  return (key) => {
    const mine = (open ??= { keys: new Set(), ...Promise.withResolvers() });
    if (!mine.keys.size)
      process.nextTick(() => {
        open = null;
        mine.resolve(loadMany([...mine.keys]));
      });
    mine.keys.add(key);
    return mine.promise.then((values) => values[[...mine.keys].indexOf(key)]);
  };
};
