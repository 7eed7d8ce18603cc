const fs = require('fs');
fs.readFile('absent.txt', (error) => console.log(error ? error.code : 'read'));
fs.promises.stat('absent-too.txt').catch((error) => console.log(error.syscall));
console.log(fs.existsSync('absent.txt'));
