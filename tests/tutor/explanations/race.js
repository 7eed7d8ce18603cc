setTimeout(() => console.log('a'), 0);
setImmediate(() => console.log('b'));
console.log('c');
