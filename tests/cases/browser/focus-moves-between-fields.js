document.body.innerHTML = '<input id="a"><input id="b"><input id="c" disabled><input id="h" hidden><div id="d"></div>';
for (const type of ['focus', 'blur', 'focusin', 'focusout']) {
  document.addEventListener(type, (e) => console.log(type, e.target.id, e.relatedTarget?.id ?? '-', document.activeElement.localName), true);
}
for (const it of [a, a, b, c, h, d]) it.focus();
d.tabIndex = 0; d.focus(); d.blur();
