const id = setTimeout(() => console.log('a'), 0);
clearTimeout(id);
console.log('b');
