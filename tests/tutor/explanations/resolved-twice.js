new Promise((resolve) => {
  resolve('a');
  resolve('b');
}).then(console.log);
