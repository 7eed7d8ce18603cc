class Lock {
  queue = [];
  async drain() {
    while (this.queue.length) {
      const { task, resolve, reject } = this.queue[0];
      await (async () => task())().then(resolve, reject);
      this.queue.shift();
    }
  }
}
Lock.prototype.run = function (task) {
  return new Promise((resolve, reject) => {
    if (this.queue.push({ task, resolve, reject }) === 1) this.drain();
  });
};
function createLock() {
  const lock = new Lock();
  return lock.run.bind(lock);
}
