const say = (text) => console.log(text);
setTimeout(() => say('a'), 0);
say('b');
