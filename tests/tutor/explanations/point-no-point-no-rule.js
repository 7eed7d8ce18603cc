console.log(typeof a);
var a=1;
console.log(a+'1');
