function poll(check, ms) {
  return new Promise((resolve, reject) => {
    const ask = () => check().then((result) => (result ? resolve(result) : setTimeout(ask, ms)), reject);
    ask();
  });
}
