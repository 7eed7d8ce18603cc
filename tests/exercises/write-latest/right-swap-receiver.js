function latest(fn, onResult){ let mute = () => {}; return (...a) => { mute(); let to = onResult; mute = () => to = () => {}; fn(...a).then(v => to(v)); }; }
