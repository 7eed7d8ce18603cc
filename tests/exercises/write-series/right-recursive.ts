export async function series<T>([first, ...rest]: (() => Promise<T>)[]): Promise<T[]> {
  return first ? [await first(), ...(await series(rest))] : [];
}
