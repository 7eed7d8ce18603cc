function MyPromise(executor) {
  let state, result;
  const queue = [];
  const flush = () => state && queue.splice(0).forEach((job) => queueMicrotask(job));
  const settle = (to, value) => ([state, result] = [to, value]) && flush();
  (function attempt(run) {
    let calls = 0;
    const fail = (reason) => calls++ || settle('rejected', reason);
    try {
      run((value) => calls++ || (value?.then ? attempt(value.then.bind(value)) : settle('fulfilled', value)), fail);
    } catch (error) {
      fail(error);
    }
  })(executor);
  this.then = (onValue, onError) =>
    new MyPromise((resolve, reject) => {
      queue.push(() => {
        try {
          if (state === 'fulfilled') resolve(onValue ? onValue(result) : result);
          else if (onError) resolve(onError(result));
          else reject(result);
        } catch (error) {
          reject(error);
        }
      });
      flush();
    });
}
