// A checksum of every comparison, for lengths that need merges.
let seed = 1;
const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
for (const length of [64, 65, 100, 257, 1000, 3001]) {
  let climbing = 0;
  const shapes = {
    scattered: () => Math.floor(random() * 1000),
    runs: () => (climbing = random() < 0.01 ? Math.floor(random() * 500) : climbing + 1),
    ties: () => Math.floor(random() * 4),
    inconsistent: (_, i) => i,
  };
  const sums = Object.entries(shapes).map(([shape, item]) => {
    let sum = 0;
    Array.from({ length }, item).sort((a, b) => {
      sum = (sum * 31 + a * 7 + b) % 1000003;
      return shape === 'inconsistent' ? random() - 0.5 : a - b;
    });
    return sum;
  });
  console.log(length, sums.join(' '));
}
const gaps = [3, , undefined, 1, , 2].sort((a, b) => a - b);
console.log(Object.keys(gaps).join(), gaps.join());
