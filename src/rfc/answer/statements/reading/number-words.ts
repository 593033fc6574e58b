/** Numbers that are written in words. */

const SMALL = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
  sixteen seventeen eighteen nineteen`.split(/\s+/);
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');

export const CARDINALS = new Map([
  ...SMALL.map((word, value) => [word, value] as const),
  ...TENS.map((word, at) => [word, 20 + 10 * at] as const),
  ...Object.entries({ hundred: 100, thousand: 1000 }),
]);

const ANY = `(?:${[...CARDINALS.keys()].join('|')})\\b`;
// "two hundred and fifty-six", "twenty five"; but not "two eight-bit fields" or "between one and five"
const COMPOUND = new RegExp(
  `\\b(?:(?:${ANY} )?(?:hundred|thousand)\\b(?:(?: and)?[ -]${ANY}){0,6}|(?:${TENS.join('|')})[ -](?:${SMALL.slice(1, 10).join('|')})\\b)`,
  'gi',
);

/** Turns a number of several words into digits, so that "two hundred bytes" is not read as 100 of them. */
export function withCompoundsInDigits(text: string): string {
  return text.replace(COMPOUND, (compound) => {
    let [thousands, rest] = [0, 0];
    for (const value of compound.split(/[ -]/).map((word) => CARDINALS.get(word.toLowerCase()) ?? 0)) {
      if (value === 1000) [thousands, rest] = [(rest || 1) * value, 0];
      else rest = value === 100 ? (rest || 1) * value : rest + value;
    }
    return String(thousands + rest);
  });
}
