document.body.innerHTML = '<input id="a">';
const field = a;
field.focus(); field.remove();
console.log(document.activeElement.localName);
