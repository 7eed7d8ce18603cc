// fails: The results are arrays.
async function mapInChunks(xs, n, fn){ let out = []; for (let i = 0; i < xs.length; i += n) { out.push(...xs.slice(i, i + n).flatMap(x => fn(x))); await new Promise(r => setTimeout(r)); } return out; }
