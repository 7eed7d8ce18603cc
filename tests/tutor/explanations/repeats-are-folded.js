let n = 0;
const id = setInterval(() => {
  console.log(++n);
  if (n === 500) clearInterval(id);
}, 10);
