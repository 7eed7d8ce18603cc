const withTimeout = (promise, ms) =>
  new Promise((resolve, reject) => {
    const timer = setTimeout(reject, ms, Error('timeout'));
    promise.then(resolve, reject).then(() => clearTimeout(timer));
  });
setTimeout(() => console.log('the trials are over'), 5000);
withTimeout(new Promise(() => {}), 3000).catch(console.log);
