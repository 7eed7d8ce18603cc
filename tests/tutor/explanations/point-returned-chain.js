Promise.resolve()
  .then(() => Promise.resolve().then(() => console.log('A')))
  .then(() => console.log('B'));

Promise.resolve()
  .then(() => ({ then: (resolve) => resolve() }))
  .then(() => console.log('C'));

Promise.resolve()
  .then(() => console.log('D'))
  .then(() => console.log('E'))
  .then(() => console.log('F'));
