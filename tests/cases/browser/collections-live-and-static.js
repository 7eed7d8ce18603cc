document.body.innerHTML = '<ul id="u"><li id="one">1</li> <li>2</li></ul>';
const lists = [u.querySelectorAll('li'), u.getElementsByTagName('li'), u.children, u.childNodes];
u.append(document.createElement('li'));
for (const list of lists) {
  console.log(String(list), list.length, Array.isArray(list), typeof list.forEach, typeof list.map, [...list].length, Object.keys(list).join(), list.item(9) === null, list[9] === undefined);
}
console.log(u.children === u.children, u.children.one.id, Array.prototype.map.call(u.children, (it) => it.textContent).join());
