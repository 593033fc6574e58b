/** Terms: the words that carry a text's meaning, in the form in which one wording is matched with another. */
import { stemmer } from 'stemmer';
import { endOf, wordsIn, wordTokens } from './tokens';

/** The words of a list that is written with spaces between them. */
export function wordSet(list: string): Set<string> {
  return new Set(list.trim().split(/\s+/));
}

const STOP_WORDS = wordSet(
  `a about also am an and another any are as at be because been being both but by can could did do does doing
  e each eg either etc every for from g had has have having he her here his how however i ie if in into is it
  its itself just may me might must my no nor not of on onto or other otherwise our ours s shall she should so
  some such t than that the their them themselves then there therefore these they this those thus to upon us
  via was we were what when whenever where whether which while who whom whose will with would you your`,
);

/** Words that people ask with, whatever the subject. A specification may still use one as a term. */
const SMALL_TALK = wordSet(
  `actually after all always aren back before came come comes d didn doesn don down even ever get gets go goes
  going got instead isn just keep keeps let lets like ll lot lots m make makes many much need needs never now
  off ok okay one only out over put re really right said say says see still take takes thing too up use used
  uses using ve very want way why without won`,
);

/** Forms that the stemmer cannot lead back to their word, and British spellings. */
const IRREGULAR = new Map(
  `sent:send resent:resend kept:keep left:leave got:get gotten:get gave:give given:give took:take taken:take
  wrote:write written:write rewritten:rewrite overwritten:overwrite chose:choose chosen:choose knew:know
  known:know understood:understand held:hold made:make went:go gone:go goes:go came:come began:begin
  begun:begin built:build broke:break broken:break found:find lost:lose saw:see seen:see shown:show told:tell
  threw:throw thrown:throw tore:tear torn:tear forgot:forget forgotten:forget withdrawn:withdraw hidden:hide
  overridden:override ran:run said:say paid:pay added:add adding:add
  verification:verify retransmission:retransmit transmission:transmit receipt:receive reception:receive
  agreement:agree failure:fail expiry:expire unrecognised:unrecognized recognise:recognize neighbour:neighbor
  neighbours:neighbor honour:honor honours:honor behaviour:behavior`
    .split(/\s+/)
    .map((pair) => pair.split(':') as [string, string]),
);

/** A longer run of letters is data, not English, and the stemmer's patterns are slow on it. */
const LONGEST_WORD = 30;
const REMEMBERED_STEMS = 20_000;
const remembered = new Map<string, string>();

/** The stem of one lower-case word: "masked" and "masking" give "mask". */
export function stem(word: string): string {
  if (word.length > LONGEST_WORD) return word;
  let found = remembered.get(word);
  if (found === undefined) {
    if (remembered.size >= REMEMBERED_STEMS) remembered.clear();
    found = stemmer(IRREGULAR.get(word) ?? word);
    remembered.set(word, found);
  }
  return found;
}

export function isStopWord(word: string): boolean {
  return STOP_WORDS.has(word);
}

export function isSmallTalk(word: string): boolean {
  return SMALL_TALK.has(word);
}

/** So that the capitals that remain are those of names: "Can a GET" gives "can a GET". */
export function withoutOpeningCapitals(text: string): string {
  return text.replace(/(?<=^|[.?!] )[A-Z](?=[a-z]{0,30}(?![\w-]))/g, (letter) => letter.toLowerCase());
}

/** The words of "variable-length" or "1024-bit" mean something apart. Those of "HTTP/2" and "If-Match" do not. */
export function standAlone(words: string[]): boolean {
  return words.every((word, at) => !isStopWord(word) && (at === 0 || /^\p{L}./u.test(word)));
}

/** "The client MUST mask all RST_STREAM frames" gives client, mask, all, rst, stream, frame. */
export function stems(text: string): string[] {
  return wordsIn(text)
    .filter((word) => !isStopWord(word))
    .map(stem);
}

/** "Retry-After", "HTTP/2", "X.509", "RST_STREAM" */
const JOINER = /[-/._]/y;
/** "C++", "C#" */
const SUFFIX = /(?:\+\+(?<=\p{L}..)|#(?<=\p{L}.))(?![\p{L}\p{N}+#])/uy;

/** The compounds and the single words of a text, as printed. */
export function compoundsIn(text: string): string[] {
  return wordTokens(text, JOINER).map(({ start, end }) => text.slice(start, endOf(SUFFIX, text, end)));
}

/** A compound as one word: "keep-alive" gives keepalive, "HTTP/2" http2, and "C++" cplusplus. */
export function joined(compound: string): string {
  return wordsIn(compound.replace(/\+\+$/, 'plusplus').replace(/#$/, 'sharp')).join('');
}

/** The words alone, in lower case, with "C++" and "C#" kept apart from "C". */
export function namesIn(text: string): string[] {
  const hasSuffix = text.includes('++') || text.includes('#');
  return wordsIn(hasSuffix ? text.replace(new RegExp(SUFFIX, 'gu'), joined) : text);
}

/** It starts at the sign, which is quicker to find than a word. */
const PAIR = new RegExp(
  String.raw`(${JOINER.source})(?<=([\p{L}\p{N}]+).)(?=([\p{L}\p{N}]+))|(${SUFFIX.source})(?<=([\p{L}\p{N}]+)\4)`,
  'gu',
);

/**
 * Each pair of words that a text writes as one, joined: "HTTP/1.1" gives http1 and 11. Indexed beside the text,
 * they let "keepalive" find "keep-alive", and make a compound as quick to look up as a word.
 * They are stored, so a change to how words are cut or joined needs the search tables rebuilt.
 */
export function joinedPairs(text: string): string[] {
  const pairs = new Map<string, string>();
  for (let found; (found = PAIR.exec(text));) {
    const [, sign, first = '', second, suffix, name] = found;
    if (suffix) pairs.set(name + suffix, joined(name + suffix));
    else pairs.set(first + sign + second, (first + second).toLowerCase());
  }
  return [...pairs.values()];
}

/** Its stems and its joined pairs. A number has none: "1.5" is not 15. */
export function termsOf(text: string): string[] {
  return [
    ...stems(text),
    ...joinedPairs(text)
      .filter((pair) => /\p{L}/u.test(pair))
      .map(stem),
  ];
}
