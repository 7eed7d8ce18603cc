async function* pages() { throw new Error('gone'); }
async function read() {
  try {
    for await (const page of pages()) console.log(page);
  } catch (error) {
    console.log(error.message);
  }
  [1].forEach(async () => await null);
}
read();
for (var i = 0; i < 1; i++) {
  ((copy) => setTimeout(() => console.log(copy, i), 10))(i);
}
Promise.race([new Promise(() => {}), Promise.reject('jam')])
  .then(() => console.log('never'))
  .catch(() => 'fixed')
  .finally(() => 'ignored')
  .then((value) => { console.log(value); })
  .then((value) => console.log(value));
