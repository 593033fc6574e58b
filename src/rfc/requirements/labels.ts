/** An RFC's own tags for its requirements: "(MUST-10)" after one, "REQ-13:" before one. */
import type { Level } from '../language/keywords';
import type { FoundKeyword } from './rule-sentence';

const LEVEL_OF_PREFIX = new Map<string, Level>([
  ['MUST', 'MUST'],
  ['SHALL', 'SHALL'],
  ['SHLD', 'SHOULD'],
  ['SHOULD', 'SHOULD'],
  ['REC', 'RECOMMENDED'],
  ['MAY', 'MAY'],
]);
/** "(MUST-10)", "(MUST-2 and MUST-3)", "(SHLD-4, see below)"; but "see MUST-10" only points to one. */
const TRAILING = new RegExp(
  String.raw`(?<=[([]|-\d{1,4}(?:,| and) )(${[...LEVEL_OF_PREFIX.keys()].join('|')})-\d{1,4}\b`,
  'g',
);
/** "REQ-13:", "[R5]", "(SEC-2.1)", "Req 4.", "REQ#7" at the start of an item or a paragraph. */
const LEADING =
  /^[[(]?((?:[A-Z][A-Za-z\d]{0,11}[-_.]){0,2}(?:[A-Z]{1,12}|Req|Requirement)[-_ .]?#?\d{1,4}(?:[.-]\d{1,3}){0,3}[a-z]?)(?:[\])]?[:.]|[\])]| -+|(?= $)|(?= [A-Z])) /;
const SAYS_REQUIREMENT = /(?:REQ|Req|^REC|^R(?=[-.]?\d))/;
const LEADING_REACH = 60;

export function leadingTag(text: string): string | undefined {
  return LEADING.exec(text.slice(0, LEADING_REACH))?.[1];
}

/**
 * Tells the tags that are labels from names of the same shape ("SHA-256:", "RSV1:", "[RFC2119]"). A label
 * says "requirement", or belongs to a hyphenated series that counts up: WAA-1, WAA-2, WAA-3.
 */
export function labelsAmong(tags: Set<string>): Set<string> {
  const isInSeries = (tag: string): boolean => {
    const [, prefix, digits] = /^(.*-)(\d+)/.exec(tag) ?? [];
    if (!prefix || !digits) return false;
    const width = digits.startsWith('0') ? digits.length : 0;
    return ['1', '2', '3'].every((count) => tags.has(prefix + count.padStart(width, '0')));
  };
  return new Set([...tags].filter((tag) => SAYS_REQUIREMENT.test(tag) || isInSeries(tag)));
}

/** The labels in a sentence, each as the keyword that it stands for. */
export function trailingLabels(sentence: string): FoundKeyword[] {
  if (!/[A-Z]-\d/.test(sentence)) return [];
  return [...sentence.matchAll(TRAILING)].map(({ 0: label, 1: prefix = '', index }) => ({
    level: LEVEL_OF_PREFIX.get(prefix) ?? 'MUST',
    start: index,
    end: index + prefix.length,
    label,
  }));
}
