for (const n of [1, 2]) setTimeout(() => console.log(n), 5);
