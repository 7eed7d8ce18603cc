const e = new CustomEvent('a', { detail: 1 });
e.detail = 2; e.type = 'b'; e.extra = 3;
console.log(e.detail, e.type, Object.keys(e).join(), JSON.stringify(e));
