document.body.innerHTML = '<input id="a"><input id="b" type="checkbox">';
a.value = 'typed'; b.checked = true;
console.log(a.cloneNode().value, b.cloneNode().checked, String(document.textContent), document.ownerDocument === null);
