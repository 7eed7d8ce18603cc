document.body.innerHTML = '<button id="b" disabled><span id="s">x</span></button><fieldset disabled><input id="c" type="checkbox"></fieldset>';
for (const it of [b, s, c, document.body]) it.addEventListener('click', (e) => console.log(it.localName, e.target.id));
b.click(); console.log('1');
s.click(); console.log('2');
console.log(b.dispatchEvent(new MouseEvent('click', { bubbles: true })));
b.dispatchEvent(new Event('click')); console.log('3');
c.click(); console.log(c.checked);
