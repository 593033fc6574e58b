/** Reads one entry of a list of references: its title, and the RFC that it is. */
import type { Reference } from '../../document/model';

/** `RFC 2119`, `RFC-822`, `RFC1035`, `Request for Comments 791`; not in a URL or a DOI. */
const RFC_NUMBER =
  /(?<![\w.-]|(?<!NWG)\/)(?:RFC|Request [Ff]or Comments?(?: \(RFC\))?)[ :#-]{0,3}(\d{1,5})\b/;
const RFC_TAG = /^RFC[ -]?(\d{1,5})$/i;
/** An erratum names the RFC that it corrects, and a draft may be tagged with the RFC that it revises. */
const ERRATUM = /\bErrat(?:um|a) ID \d+/;
const DRAFT = /\bwork in progress\b/i;
const OPENING_QUOTE = /["“]|``/;
/** A title may hold quotation marks of its own. The likeliest ends come first. */
const CLOSING_QUOTES = [
  /["”], (?=(?:RFC|STD|BCP|FYI) \d)/,
  /[,.](?:["”]|'')|(?:["”]|'')(?:[,.]|$)/,
  /["”]|''/,
];

export function isCitation(text: string): boolean {
  return /\b(?:19|20)\d\d\b|:\/\/|["“]/.test(text) || RFC_NUMBER.test(text);
}

/** An entry such as [BCP14] is a group, with a paragraph for each of its RFCs. */
export function referencesOf(anchor: string, paragraphs: string[], kind: Reference['kind']): Reference[] {
  const members = paragraphs.filter((text) => OPENING_QUOTE.test(text) && RFC_NUMBER.test(text));
  const isGroup =
    members.length > 1 ||
    (members.length === 1 && /comprises the following:$/.test(paragraphs[0]?.slice(-30) ?? ''));
  return (isGroup ? members : [paragraphs.join(' ')]).map((citation) => {
    const { title, beside } = titleOf(citation);
    const rfcNumber = ERRATUM.test(citation) ? undefined : rfcNumberOf(anchor, beside);
    return { anchor, title, ...(rfcNumber && { rfcNumber }), kind };
  });
}

function rfcNumberOf(anchor: string, beside: string): number | undefined {
  if (DRAFT.test(beside)) return undefined;
  return Number((RFC_NUMBER.exec(beside) ?? RFC_TAG.exec(anchor))?.[1]) || undefined;
}

/** The words in quotation marks; where there are none, the whole entry without its address. */
function titleOf(citation: string): { title: string; beside: string } {
  const open = OPENING_QUOTE.exec(citation);
  const rest = open ? citation.slice(open.index + open[0].length) : '';
  const close = CLOSING_QUOTES.map((quote) => rest.search(quote)).find((at) => at > 0);
  if (open && close) {
    const beside = `${rest.slice(close)} ${citation.slice(0, open.index)}`;
    return { title: rest.slice(0, close).trim(), beside };
  }
  const address = citation.lastIndexOf(', <');
  const title = ERRATUM.exec(citation)?.[0] ?? (address > 0 ? citation.slice(0, address) : citation);
  return { title, beside: citation };
}
