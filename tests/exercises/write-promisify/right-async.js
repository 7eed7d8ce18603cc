const promisify = (fn) =>
  async function () {
    const [error, value] = await new Promise((done) => fn.apply(this, [...arguments, (...got) => done(got)]));
    if (error != null) throw error;
    return value;
  };
