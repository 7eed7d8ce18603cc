console.log('a');
console.log('b');
console.log('a');
