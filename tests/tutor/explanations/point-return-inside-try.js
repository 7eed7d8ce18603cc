async function f(){
try{
return Promise.reject('x');
}catch(e){
console.log('in');
}
}
f().catch(e=>console.log('out'));
