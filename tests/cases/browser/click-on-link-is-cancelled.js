document.body.innerHTML = '<ul id="u"><li><a id="a" href="/next"><b id="b">x</b></a></li><li><a id="h" href="#">y</a></li></ul>';
a.onclick = () => false;
u.addEventListener('click', (e) => console.log(e.target.tagName, e.defaultPrevented, e.composedPath().length, e.target.closest('li').children.length));
b.click(); h.click();
