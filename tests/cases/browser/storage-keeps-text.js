localStorage.clear();
addEventListener('storage', () => console.log('storage'));
localStorage.count = 1;
console.log(localStorage.count + 1, localStorage.getItem('none') === null, localStorage.length);
