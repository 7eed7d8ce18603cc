console.log('a `b` {who}\x1b\nc');
