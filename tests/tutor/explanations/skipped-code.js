(async () => {
  await Promise.reject()
  console.log('a')
})().catch(() => {
  if (false)
    return
  console.log('b')
  return
  console.log('c')
})
