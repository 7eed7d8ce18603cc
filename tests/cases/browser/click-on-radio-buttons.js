document.body.innerHTML = '<input id="a" type="radio" name="r" checked><input id="b" type="radio" name="r"><input id="c" type="radio" name="r">';
document.body.onchange = (e) => console.log('change', e.target.id, e.target.value);
c.onclick = () => { console.log('during', c.checked, b.checked); return false; };
a.click(); b.click(); b.click(); c.click();
console.log(a.checked, b.checked, c.checked, document.querySelector(':checked').id);
