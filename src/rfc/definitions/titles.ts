/** A section that is titled with a name, and opens by saying what it is: "9.3.1 GET", "The GET method requests". */
import { splitSentences } from '../sentences';
import type { Candidate } from './candidate';
import { namesOf, termKey } from './names';

/** A header field, method, frame or option is introduced within the first paragraphs of its section. */
const OPENING_PARAGRAPHS = 2;
const OPENING_LENGTH = 160;
/** What the name is a name of, then a verb that says what it is or does. */
const SAYS_WHAT =
  /^(?: \([^()]{1,40}\)| \[\w{1,20}\])?(?:(?: (?!of|in|for|to|and|is|are|that|has|was)[\w-]{1,20}){0,3}?)(?: \([^()]{1,40}\))?,? (?:is (?:an?|the|any|one|used (?:to|by|for|in))|(?:can|may) be used|refers to|means|(?:indicat|provid|specif|defin|describ|identif|contain|allow|request|represent|carr|convey|list|enable|consist|inform|signal|tell|give|cause|permit|make)(?:i?e)?s) (?!as follows|the following)/;

export function titleDefinition(title: string, paragraphs: string[]): Candidate[] {
  const names = namesOf(title.replace(/^The /, '').replace(/["“”]|(?<!\w)'|'(?!\w)/g, ''));
  if (!names) return [];
  const name = termKey(names.term).toLowerCase();
  for (const paragraph of paragraphs.slice(0, OPENING_PARAGRAPHS)) {
    const opening = paragraph.slice(0, OPENING_LENGTH).replace(/^(?:An?|The) |["“”']/g, '');
    const end = name.length + Number(opening[name.length] === 's');
    if (!opening.toLowerCase().startsWith(name) || !SAYS_WHAT.test(opening.slice(end))) continue;
    // As the sentence writes it: titles capitalise every word.
    const term = opening.slice(0, end);
    return [{ term, aliases: names.aliases, definition: splitSentences(paragraph)[0]?.text ?? paragraph }];
  }
  return [];
}
