document.body.innerHTML = '<button id="b" onclick="console.log(id, typeof body, this === b)">x</button>';
b.click();
