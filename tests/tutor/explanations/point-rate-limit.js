let open = true;

function send(message) {
  if (!open) return console.log('busy');
  open = false;
  setTimeout(() => (open = true), 150);
  console.log(message);
}

setTimeout(send, 200, 'red');
setTimeout(send, 100, 'green');
send('blue');
