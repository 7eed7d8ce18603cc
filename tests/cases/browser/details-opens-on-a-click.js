document.body.innerHTML = '<details id="d"><summary id="s">x</summary></details>';
new MutationObserver(() => console.log('observed')).observe(d, { attributes: true });
s.onclick = () => console.log(d.hasAttribute('open'));
s.click();
console.log(d.hasAttribute('open'));
