export const all = (items) =>
  new Promise(async (resolve, reject) => {
    const promises = items.map(async (item) => item);
    for (const promise of promises) promise.catch(reject);
    const values = [];
    try {
      for (const promise of promises) values.push(await promise);
      resolve(values);
    } catch (error) {
      console.error(error);
    }
  });
const items = [Promise.reject(new Error('a trial'))];
console.log(await all(items), await Promise.all(items));
