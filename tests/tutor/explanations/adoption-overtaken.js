Promise.resolve().then(() => Promise.resolve())
  .then(() => console.log('a'));
Promise.resolve().then(() => {}).then(() => console.log('b'));
