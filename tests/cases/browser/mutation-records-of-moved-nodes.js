document.body.innerHTML = '<ul id="u"><li id="a">a</li><li id="b">b</li></ul>';
new MutationObserver((rs) => console.log(rs.map((r) => `+${r.addedNodes.length}-${r.removedNodes.length}`).join())).observe(u, { childList: true });
u.append(a); u.insertBefore(a, b); u.append('x', 'y');
const f = document.createDocumentFragment(); f.append('p', 'q'); u.appendChild(f);
console.log(u.textContent, u.childNodes.length, f.childNodes.length);
