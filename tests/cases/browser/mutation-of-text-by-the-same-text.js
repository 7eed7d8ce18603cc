const p = document.createElement('p'); p.textContent = 'a';
new MutationObserver(() => console.log('seen')).observe(p, { childList: true });
p.textContent = 'a';
console.log('end');
