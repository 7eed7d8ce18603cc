async function a(){
await Promise.reject('bad');
console.log('no');
}
a().catch(e=>console.log(e));
