document.body.innerHTML = '<div id="d"><label id="l" for="c">label</label><input id="c" type="checkbox"></div>';
for (const type of ['mousedown', 'mouseup', 'click', 'focusin', 'input', 'change']) {
  d.addEventListener(type, (e) => { console.log(type, e.target.id, e.isTrusted); queueMicrotask(() => console.log('micro')); });
}
// user clicks: #l
