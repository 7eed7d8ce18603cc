const { Readable } = require('stream');
const stream = new Readable({ read() {} });
stream.push('ab');
stream.push('cd');
console.log(String(stream.read()));
console.log(String(stream.read()));
