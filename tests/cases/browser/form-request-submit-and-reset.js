document.body.innerHTML = '<form id="f"><input name="user" value="ann"><textarea id="t">hi</textarea><button id="r" type="reset"></button><button id="s"></button></form>';
f.onsubmit = (e) => { e.preventDefault(); console.log('submit', e.submitter?.id ?? 'none', e.isTrusted, f.user.value, f.elements.length); };
f.onreset = () => console.log('reset', f.elements.user.value);
f.user.oninput = () => console.log('input');
f.user.value = t.value = 'bob';
f.requestSubmit(); r.click(); s.click();
console.log(t.value, s.form === f, s.type, f.user.type, document.forms[0] === f);
