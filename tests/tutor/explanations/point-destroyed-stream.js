const fs = require('fs');
const { PassThrough } = require('stream');

fs.stat(__filename, () => {
  const stream = new PassThrough();
  stream.on('close', () => console.log('shut'));
  setTimeout(() => console.log('dusk'), 0);
  setImmediate(() => console.log('noon'));
  stream.destroy();
  console.log('dawn');
});
