console.log('a');
setTimeout(() => console.log('b'));
