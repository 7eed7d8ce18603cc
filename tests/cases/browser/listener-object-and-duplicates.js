const o = { handleEvent(e) { console.log(this === o, e.currentTarget === document.body); } };
document.body.addEventListener('click', o); document.body.addEventListener('click', o); document.body.addEventListener('click', o, true);
document.body.click();
