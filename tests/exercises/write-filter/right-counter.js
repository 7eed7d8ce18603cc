function filterAsync(items, test) {
  return new Promise((resolve, reject) => {
    const verdicts = new Map();
    const check = () => verdicts.size === items.length && resolve(items.filter((_, i) => verdicts.get(i)));
    items.forEach((item, i) => test(item).then((verdict) => verdicts.set(i, verdict)).then(check, reject));
    check();
  });
}
