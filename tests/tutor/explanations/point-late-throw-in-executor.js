new Promise((r,j)=>{
setTimeout(()=>{throw new Error('late')},10);
}).catch(e=>console.log('c'));
console.log('go');
