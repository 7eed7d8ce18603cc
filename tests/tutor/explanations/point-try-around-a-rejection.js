try{
Promise.reject(new Error('no'));
}catch(e){
console.log('caught');
}
console.log('end');
