document.body.innerHTML = '<input id="c" type="checkbox">';
const e = document.createEvent('MouseEvents');
e.initEvent('click', true, true);
document.onclick = () => console.log('click', c.checked);
console.log(c.dispatchEvent(e));
