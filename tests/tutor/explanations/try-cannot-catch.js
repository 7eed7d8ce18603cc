async function load() { throw new Error('offline'); }
try {
  load().catch(() => console.log('handled'));
  setTimeout(() => { throw new Error('late'); }, 0);
} catch (error) {
  console.log('caught');
}
