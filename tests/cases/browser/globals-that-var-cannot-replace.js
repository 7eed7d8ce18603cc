var status = 1, closed = true, top = 2, length = 3;
console.log(typeof status, closed, typeof top, length);
