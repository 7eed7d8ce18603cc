const first = new Event('a');
setTimeout(() => { const second = new Event('b'); console.log(second.timeStamp > first.timeStamp, first.timeStamp === first.timeStamp); }, 20);
