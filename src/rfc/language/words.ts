/** Text as the words that carry its meaning, for matching one wording with another. */
import { stemmer } from 'stemmer';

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

/** "The client MUST mask all RST_STREAM frames" gives client, mask, all, rst, stream, frame. */
export function stems(text: string): string[] {
  const words = text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.filter((word) => !STOP_WORDS.has(word)).map(stem);
}
