let keys = [];

function load(key) {
  if (keys.push(key) > 1) return;
  Promise.resolve().then(() => process.nextTick(() => {
    console.log(keys.join(''));
    keys = [];
  }));
}

load('a');
setTimeout(load, 0, 'b');
Promise.resolve().then().then(() => load('c'));
process.nextTick(load, 'd');
console.log('go');
