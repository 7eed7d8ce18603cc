const p = document.createElement('p');
p.style.width = 100; p.style.opacity = 0.5; p.style.top = 0; p.style.color = 'red'; p.style.colour = 'blue';
p.classList.add('a', 'b');
console.log(p.style.cssText, String(p.style.nothing), p.classList[1], p.classList.length);
