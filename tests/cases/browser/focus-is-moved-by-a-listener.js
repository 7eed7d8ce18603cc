document.body.innerHTML = '<input id="a"><input id="b"><input id="c">';
for (const type of ['focus', 'blur', 'focusin', 'focusout']) document.addEventListener(type, (e) => console.log(type, e.target.id), true);
a.focus();
a.onblur = () => c.focus();
b.focus();
b.onfocus = () => c.focus();
b.focus();
console.log(document.activeElement.id);
