const a=new Promise(r=>setTimeout(r,500,'one'));
const b=new Promise(r=>setTimeout(r,100,'two'));
Promise.race([a,b]).then(r=>console.log(r));
