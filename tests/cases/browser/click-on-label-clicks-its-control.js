document.body.innerHTML = '<div id="d"><label id="l">a <input id="c" type="checkbox"></label><label id="m" for="t">b</label><input id="t"></div>';
for (const type of ['click', 'focusin', 'input', 'change']) d.addEventListener(type, (e) => console.log(type, e.target.id, e.isTrusted, c.checked));
l.click();
m.click();
