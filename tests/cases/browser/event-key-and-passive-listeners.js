document.onkeyup = (e) => console.log(e.key, e.keyCode, e.ctrlKey);
document.dispatchEvent(new KeyboardEvent('keyup', { key: 'a', keyCode: 65 }));
for (const target of [window, document.body, document.createElement('p')]) {
  target.addEventListener('wheel', (e) => e.preventDefault());
  console.log(target.dispatchEvent(new Event('wheel', { cancelable: true })));
}
