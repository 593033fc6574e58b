/** Turns of phrase that mean one plain word, so that later steps need to know only that word. */
import { stem } from '../../../language/terms';

/** "…" stands for the object of a verb that parts from its particle: "leave the header out". */
const PHRASES: Record<string, string> = {
  omit: 'leave … out, leave off, do without',
  discard: 'throw … away, throw out',
  close: 'tear … down, shut … down, hang up, give up',
  continue: 'carry on, go on with, go ahead, move on, keep going',
  disable: 'turn … off, switch … off',
  enable: 'turn … on, switch … on',
  remove: 'strip … out, strip … off, take … off, take … out, filter … out, get rid of',
  ignore: 'pay no attention, skip over, pass over, take no notice',
  forward: 'pass … along, pass … through, pass on',
  reject: 'turn … away, turn … down',
  delay: 'hold … back, hold off',
  check: 'look up, look at, make sure',
  set: 'fill in',
  establish: 'set up',
  handle: 'cope with, deal with',
  unencrypted: 'in the clear, in plaintext, in cleartext, in plain text',
  immediately: 'right away, at once, straight away',
  unchanged: 'as is, as it is, as they are',
  reordered: 'out of order',
  uppercase: 'upper case',
  lowercase: 'lower case',
  whitespace: 'white space',
  timeout: 'time out',
  when: 'as soon as, as long as, in case, provided that, each time, every time',
  although: 'even though, even with, even without, even if, even when, regardless of, whether or not',
  before: 'prior to, ahead of',
  without: 'with no, instead of, rather than, in place of, in the absence of',
  because: 'due to, in order to, so that, so as to',
  and: 'as well as, together with, along with, in addition to',
  like: 'such as, for example, for instance',
  except: 'apart from, with the exception of',
  not: 'no longer',
  send: 'go out, hand out',
  keep: 'carry … over, hold on to',
  invalid: 'badly formatted, badly formed',
  increase: 'go up',
  decrease: 'go down',
  enabled: 'is on by, are on by',
  exceed: 'go over, go beyond',
  may: 'is free to, are free to, is allowed to, are allowed to, is permitted to, are permitted to',
  causes: 'results in, leads to',
  respond: 'send back',
};
const LONGEST_GAP = 5;

interface Phrase {
  meaning: string;
  rest: string[];
  parted: boolean;
}

const BY_FIRST_WORD = new Map<string, Phrase[]>();
for (const [meaning, list] of Object.entries(PHRASES)) {
  for (const phrase of list.split(', ')) {
    const [first = '', ...rest] = phrase.split(' ').filter((word) => word !== '…');
    const known = BY_FIRST_WORD.get(stem(first)) ?? [];
    BY_FIRST_WORD.set(stem(first), [...known, { meaning, rest, parted: phrase.includes('…') }]);
  }
}

/** Where the other words of a phrase stand, when the phrase starts at `at`. */
function placesOf({ rest, parted }: Phrase, words: string[], at: number): number[] | undefined {
  for (let gap = 0; gap <= (parted ? LONGEST_GAP : 0); gap++) {
    const start = at + 1 + gap;
    if (rest.every((word, offset) => words[start + offset]?.toLowerCase() === word)) {
      // "no longer than 20 octets" is a bound.
      return words[start + rest.length] === 'than' ? undefined : rest.map((_, offset) => start + offset);
    }
  }
  return undefined;
}

/** We, leave, the, header, out → We, omit, the, header. */
export function withPlainWords(written: string[]): string[] {
  const words = [...written];
  words.forEach((word, at) => {
    for (const phrase of BY_FIRST_WORD.get(stem(word.toLowerCase())) ?? []) {
      const places = placesOf(phrase, words, at);
      if (!places) continue;
      // "leaves out" is "omits": the ending tells the verb from a noun.
      words[at] =
        /[a-z]{2}[^s]s$/.test(word) && !phrase.meaning.endsWith('s') ? `${phrase.meaning}s` : phrase.meaning;
      for (const place of places) words[place] = '';
      break;
    }
  });
  return words.filter(Boolean);
}
