document.body.innerHTML = '<div id="x"><button id="a">a</button></div><div id="y"><button id="b">b</button></div>';
for (const device of ['pointer', 'mouse']) for (const step of ['over', 'enter', 'out', 'leave', 'move', 'down', 'up']) {
  document.addEventListener(device + step, (e) => console.log(e.type, e.target.id || e.target.nodeName, e.bubbles, e.relatedTarget?.id ?? '-'), true);
}
// user clicks: #a
// user clicks: #b
