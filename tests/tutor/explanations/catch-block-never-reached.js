async function pay() {
  throw new Error('declined');
}

try {
  pay().catch(() => console.log('cash'));
  console.log('receipt');
} catch {
  console.log('sorry');
} finally {
  console.log('bye');
}
