Promise.resolve('gold').finally((found) => console.log(found ?? 'empty'));
