const first = Promise.resolve().then(() => {
  first.then(() => console.log('A'));
  Promise.resolve().then(() => console.log('B'));
  console.log('C');
});
first.then(() => console.log('D')).then(() => console.log('E'));
