Promise.reject()
  .then(() => console.log('a'))
  .catch(() => console.log('b'));
