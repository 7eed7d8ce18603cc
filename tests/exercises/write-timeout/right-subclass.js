class TimeoutError extends Error {
  name = 'TimeoutError';
}

const withTimeout = (promise, ms) =>
  new Promise((resolve, reject) => {
    const timer = setTimeout(reject, ms, new TimeoutError('timeout'));
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
