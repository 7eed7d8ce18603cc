const old = new MessageChannel();
old.port2.on('message', () => (console.log('old'), old.port2.close()));
require('fs').stat(__filename, () => {
  const made = new MessageChannel();
  made.port2.on('message', () => (console.log('new'), made.port2.close()));
  setImmediate(() => {
    old.port1.postMessage(1);
    made.port1.postMessage(1);
  });
});
