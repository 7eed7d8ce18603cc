document.body.innerHTML = '<div id="d"><button id="b">x</button></div>';
b.onclick = (e) => { console.log('b', e.isTrusted, e.detail, e.constructor.name); b.click(); console.log('after'); };
d.onclick = () => console.log('d', event.eventPhase);
// user clicks: #b
