async function sail() {
  console.log('cast off');
  await Promise.reject('reef');
  console.log('port');
}
sail();
