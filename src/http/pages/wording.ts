/** Turns what the tools say to a model into what a page says to a person. */
import { TOOLS } from '../../tools';

/** The server's own sentences have no abbreviations, and may begin with a tool's name in lower case. */
const SENTENCE_GAP = /(?<=\.) /;

/**
 * A message without the sentences that the page has `said` already, and without advice that names a tool or an
 * argument, which never comes first: "get_rfc_structure lists them all.", "Send rfc to search any one in full."
 */
export function forPeople(message = '', said = ''): string {
  return message
    .split(SENTENCE_GAP)
    .filter((sentence, index) => !said.includes(sentence) && (index === 0 || !isForModel(sentence)))
    .join(' ');
}

function isForModel(sentence: string): boolean {
  return TOOLS.some(
    ({ name, input }) =>
      sentence.includes(name) ||
      Object.keys(input.shape).some((argument) => sentence.startsWith(`Send ${argument} `)),
  );
}

/** "1 requirement", "1,204 requirements" */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? one : many}`;
}

/** "PROPOSED STANDARD" → "Proposed standard" */
export function sentenceCase(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1).toLowerCase();
}

/** "§3.5", "§A.2"; an unnumbered section goes by its title. */
export function sectionLabel(name: string): string {
  return /^(?:\d|(?:[A-Z]|[IVX]{2,5})(?:\.|$))/.test(name) ? `§${name}` : name;
}

const MONTH_AND_YEAR = new Intl.DateTimeFormat('en', { month: 'long', year: 'numeric', timeZone: 'UTC' });

/** "2022-08" → "August 2022" */
export function monthAndYear(date: string): string {
  return /^\d{4}-(?:0[1-9]|1[0-2])$/.test(date) ? MONTH_AND_YEAR.format(new Date(date)) : date;
}
