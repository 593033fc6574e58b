/** Numbers, dates and names as a page words them. */
import type { Section } from '../../rfc/document/model';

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

/** "3.5 Closing" */
export function headingOf({ number, title }: Pick<Section, 'number' | 'title'>): string {
  return [number, title].filter(Boolean).join(' ') || 'Untitled';
}

const MONTH_AND_YEAR = new Intl.DateTimeFormat('en', { month: 'long', year: 'numeric', timeZone: 'UTC' });

/** "2022-08" → "August 2022" */
export function monthAndYear(date: string): string {
  return /^\d{4}-(?:0[1-9]|1[0-2])$/.test(date) ? MONTH_AND_YEAR.format(new Date(date)) : date;
}
