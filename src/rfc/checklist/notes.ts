/** What a reader needs beside an entry's sentence, when it stands alone on a checklist. */
import type { Update } from '../document/update';
import type { Requirement } from '../document/document';
import type { Section } from '../document/model';
import { sectionAt } from '../document/sections';
import { findKeywords } from '../language/keywords';
import { pointsBack } from '../language/clauses/points-back';
import type { ChecklistEntry } from './entries';

interface ItemNote {
  name: string;
  text: string;
}

/** What later documents did to a requirement. */
export interface ItemAmendments {
  errata?: { id: number; status: string; type: string; corrected: string; url: string }[];
  inForce?: false;
  /** The one that ends it comes first. A text is empty where the checklist has said it elsewhere. */
  updatedBy?: ({ rfc: number } & Pick<Update, 'section' | 'url' | 'text' | 'effect' | 'extension'>)[];
}

const MAX_NOTE = 700;
/** Far enough after the keyword for "treat this as". */
const OBJECT_REACH = 30;

/** The subjects that the sentence leaves to a pronoun, a list's term or a lead-in. */
function unnamedSubjects({ rules }: ChecklistEntry): string[] {
  const subjects = rules.flatMap(({ subject, subjectResolved, text, keywordSpan }) =>
    subject && subjectResolved && !text.slice(0, keywordSpan[0]).toLowerCase().includes(subject)
      ? subject
      : [],
  );
  return [...new Set(subjects)];
}

/** An earlier rule is an item itself, or else is another role's. It is repeated only for a sentence that points to it. */
function isOwnNote(before: string, { text, subject, keywordSpan }: Requirement): boolean {
  const opening = text.slice(0, keywordSpan[1] + OBJECT_REACH);
  return findKeywords(before).length === 0 || pointsBack(opening) || subject === undefined;
}

export function notesOn(entry: ChecklistEntry, sections: Section[]): ItemNote[] {
  const [rule] = entry.rules;
  const subjects = unnamedSubjects(entry);
  const { title, leadIns = [], terms = [], row, before } = rule.context ?? {};
  const section = sectionAt(sections, rule.sectionIndex);
  const notes: Record<string, string | false | undefined> = {
    Subject: subjects.join('; '),
    Under: terms.filter((term) => !subjects.includes(term.toLowerCase())).join(' › '),
    // A section without a number goes by its title already.
    Section: (section.number && title) ?? (entry.hasTwin && section.title),
    'Listed after': leadIns.join(' › ').length > MAX_NOTE ? leadIns.at(-1) : leadIns.join(' › '),
    Row: row,
    After: before && isOwnNote(before, rule) && before,
    Continued: rule.continuedIn
      ? `in ${rule.continuedIn}`
      : rule.text.endsWith(':') && !rule.items && 'in the table, figure or text that follows it in the RFC',
    Label: !rule.text.includes(rule.label ?? '') && rule.label,
    Ambiguous:
      entry.rules.some(({ ambiguous }) => ambiguous) &&
      'BCP 14 does not define "MAY NOT"; it may mean MUST NOT',
    Inferred: rule.isLimit
      ? 'the RFC states this limit without a keyword'
      : rule.inferred && 'the RFC has this word in lower case',
  };
  return Object.entries(notes).flatMap(([name, text]) =>
    text && text.length <= MAX_NOTE ? { name, text } : [],
  );
}

/** "§3.5", and for a merged repeat "§4.1, §12". A section without a number goes by its title. */
export function placesOf({ rules: [rule], repeats }: ChecklistEntry, sections: Section[]): string {
  const indexes = new Set([rule, ...repeats].map(({ sectionIndex }) => sectionIndex));
  return [...indexes]
    .map((index) => sectionAt(sections, index))
    .map(({ number, title }) => `§${number ?? title.slice(0, MAX_NOTE)}`)
    .join(', ');
}

/** Each erratum and each update once, though it touch several of the entry's keywords. */
export function amendmentsOn(
  { rules, repeats }: ChecklistEntry,
  amend: (rule: Requirement) => ItemAmendments,
): ItemAmendments {
  const all = [...rules, ...repeats]
    .map(amend)
    .sort((a, b) => Number(b.inForce === false) - Number(a.inForce === false));
  const once = <Link extends { url: string; text?: string }>(links: Link[]): Link[] => [
    ...new Map(links.map((link) => [link.url + link.text, link])).values(),
  ];
  return {
    inForce: all[0]?.inForce,
    errata: once(all.flatMap(({ errata = [] }) => errata)),
    updatedBy: once(all.flatMap(({ updatedBy = [] }) => updatedBy)),
  };
}
