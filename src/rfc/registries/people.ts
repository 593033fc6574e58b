/** Keeps people out of what is stored. IANA names them under <people>, in xrefs, in columns, and in passing. */

export const PEOPLE_COLUMN =
  /contact|assignee|controller|^change$|registrant|requester|submitter|^owner$|^author$|^expert$/;
/** IANA writes "&" for "@" in most. */
export const MAIL_ADDRESS = /\w[@&][\w-]{1,63}\.[a-z]|mailto:/i;
/** <people> lists organisations too, and their names are part of what they registered. */
const ORGANISATION =
  /\b(?:inc|corp|corporation|company|ltd|limited|llc|gmbh|forum|foundation|alliance|association|consortium|group|wg|systems?|networks?|technologies|university)\b/i;
/** "RIPE NCC" */
const INITIALS = /^[A-Z]{2,4}(?: [A-Z]{2,4})+$/;
const MAX_NAME_WORDS = 4;
const LEFT_OUT = '[name left out]';

/** A name of one word cannot be told from a product's, and stays. */
export function withoutNames(text: string, people: Set<string>): string {
  if (people.size === 0 || !text.includes(' ')) return text;
  const words = text.split(' ');
  for (let at = 0; at < words.length - 1; at++) {
    for (let count = Math.min(MAX_NAME_WORDS, words.length - at); count > 1; count--) {
      const written = words.slice(at, at + count).join(' ');
      const name = people.has(written) ? written : written.replace(/^[(["]|(?:'s|[)\]"])?[,.;:]?$/g, '');
      if (!people.has(name) || ORGANISATION.test(name) || INITIALS.test(name)) continue;
      words.splice(at, count, written.replace(name, LEFT_OUT));
      break;
    }
  }
  return words.join(' ');
}
