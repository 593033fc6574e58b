/** An RFC repeats its subjects and titles hundreds of times. Each is read once, by its first argument. */
export function memoize<Rest extends unknown[], Result>(
  read: (words: string, ...rest: Rest) => Result,
): (words: string, ...rest: Rest) => Result {
  const results = new Map<string, Result>();
  return (words, ...rest) => {
    if (!results.has(words)) results.set(words, read(words, ...rest));
    return results.get(words) as Result;
  };
}
