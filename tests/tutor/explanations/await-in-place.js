async function load() {
  console.log('a')
  await null
  console.log('b')
}
setTimeout(() => console.log('c'), 0)
load()
console.log('d')
