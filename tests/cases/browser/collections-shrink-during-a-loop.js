document.body.innerHTML = '<p class="a">1</p><p class="a">2</p><p class="a">3</p><p class="a">4</p>';
for (const p of document.getElementsByClassName('a')) { console.log(p.textContent); p.className = ''; }
document.body.childNodes.forEach((node, i) => { console.log(i, node.textContent); node.remove(); });
