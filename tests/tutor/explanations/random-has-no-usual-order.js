for (const x of 'ab') setTimeout(console.log, Math.random() * 100, x);
