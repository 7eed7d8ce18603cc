async function* rows() {
  try {
    yield 'row';
    console.log('more');
  } finally {
    await new Promise((resolve) => setTimeout(resolve, 100));
    console.log('close');
  }
}

(async () => {
  for await (const row of rows()) {
    console.log(row);
    break;
  }
  console.log('report');
})();
setTimeout(() => console.log('ping'), 0);
