setTimeout(() => console.log('a'), 0);
throw new Error('no');
