document.body.innerHTML = '<template id="t"><p>x</p></template>';
console.log(t.children.length, document.querySelectorAll('p').length);
