function loop(){
Promise.resolve().then(loop);
}
setTimeout(()=>console.log('never'));
loop();
console.log('x');
