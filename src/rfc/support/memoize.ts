/** An RFC repeats its subjects and titles hundreds of times. Each is read once, by its first argument. */
export function memoize<Rest extends unknown[], Result, Key = string>(
  read: (key: Key, ...rest: Rest) => Result,
): (key: Key, ...rest: Rest) => Result {
  const results = new Map<Key, Result>();
  return (key, ...rest) => {
    if (!results.has(key)) results.set(key, read(key, ...rest));
    return results.get(key) as Result;
  };
}
