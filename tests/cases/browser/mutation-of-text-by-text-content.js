const p = document.createElement('p'); p.textContent = 'a';
new MutationObserver((rs) => console.log(rs.map((r) => r.type).join())).observe(p, { childList: true, characterData: true, subtree: true });
p.textContent = 'a'; p.innerHTML = 'a'; p.innerText = 'a';
Promise.resolve().then(() => console.log('then'));
