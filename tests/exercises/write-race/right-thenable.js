export default async (items) => ({
  then: (resolve, reject) => items.forEach((item) => Promise.resolve(item).then(resolve, reject)),
});
