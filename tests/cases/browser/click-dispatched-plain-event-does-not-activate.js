document.body.innerHTML = '<input id="c" type="checkbox">';
c.dispatchEvent(new Event('click'));
console.log(c.checked);
c.dispatchEvent(new MouseEvent('click'));
console.log(c.checked);
