const series = (tasks) =>
  tasks.reduce((chain, task) => chain.then((done) => task().then((value) => [...done, value])), Promise.resolve([]));
