const seen = new MutationObserver((records) => {
  for (const r of records) console.log(r.type, String(r.addedNodes), r.addedNodes.length, r.removedNodes.length, String(r.attributeName), Object.keys(r).length);
});
const p = document.createElement('p');
seen.observe(p, { childList: true, attributes: true, subtree: true, characterData: true });
p.innerText = 'a\nb'; p.textContent = 'c'; p.textContent = 'd'; p.innerText = 'e'; p.innerHTML = 'f'; p.hidden = true; p.style.width = 10; p.style.width = '10px';
