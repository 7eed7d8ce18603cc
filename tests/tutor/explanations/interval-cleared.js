const id = setInterval(() => {
  console.log('a');
  clearInterval(id);
}, 10);
