type Load<K, V> = (key: K) => Promise<V>;
export function memoizeAsync<K, V>(fn: Load<K, V>): Load<K, V> {
  const cache = new Map<K, Promise<V>>();
  return (key) => {
    const promise = cache.get(key) ?? Promise.resolve(key).then(fn).catch((error: unknown) => {
      cache.delete(key);
      throw error;
    });
    cache.set(key, promise);
    return promise;
  };
}
