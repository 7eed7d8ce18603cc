document.body.innerHTML = '<button id="b">x</button>';
for (const type of ['pointerdown', 'mousedown', 'focus', 'pointerup', 'mouseup', 'click']) b['on' + type] = () => console.log(type);
b.addEventListener('pointerdown', (e) => e.preventDefault());
// user clicks: #b
