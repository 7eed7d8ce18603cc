Promise.resolve().then(() => Promise.resolve())
  .then(() => console.log('a'));
