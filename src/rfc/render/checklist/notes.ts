/** What a reader needs beside an entry's sentence, when it stands alone on a checklist. */
import type { Requirement } from '../../document/document';
import type { Section } from '../../document/model';
import { findKeywords } from '../../extract/requirements/keywords';
import { sectionAt } from '../../document/sections';
import { splitSentences } from '../../language/sentences';
import type { Entry } from './entries';

interface Note {
  name: string;
  text: string;
}

/** What later documents did to a requirement. */
export interface Amendments {
  errata?: { id: number; status: string; type: string; corrected: string; url: string }[];
  updatedBy?: { rfc: number; section: string; url: string; text: string }[];
}

/** A sentence that leans on the one before it. */
const LEANS_BACK =
  /^\(?(?:Otherwise|Instead|Else|If (?:so|not|it (?:is|does)(?: not)?|this (?:happens|occurs|fails|is (?:not )?the case))(?=,)|In (?:this|that|such|these|those|either|both)(?: an?)? (?:case|event|situation|circumstance)s?|When doing so|(?:Similarly, t|T)o do so|.{0,60} do so\b|This (?:MUST|SH|MAY)|(?:An?|The) [^,]{1,40} (?:MUST|SHOULD|MAY) treat this as )/;
const MAX_CONTEXT = 600;

function sentenceBefore({ text, fullContext }: Requirement): string | undefined {
  if (!LEANS_BACK.test(text)) return undefined;
  const end = Math.max(fullContext.indexOf(text), 0);
  // One that fills all of this stretch may have begun before it, and is then too long to be shown.
  return splitSentences(fullContext.slice(Math.max(end - MAX_CONTEXT - 2, 0), end).trimEnd()).at(-1)?.text;
}

/** A lead-in that narrows its items: "If the frame is masked:", "For a proxy:". */
const NARROWS = /^(?:if|when|upon|unless|for|once|after|before|in the case)\b/i;
/** A longer one that is a rule has its own entry, with this one nested below it. */
const MAX_REPEATED_RULE = 120;

/** "The frame has these fields:" adds nothing to a sentence that is whole. */
function neededLeadIn({ text, leadIns = [], keywordSpan, term }: Requirement): string | undefined {
  const isFragment = !term && (keywordSpan[0] === 0 || /^[a-z]+ /.test(text));
  if (isFragment) return leadIns.at(-1);
  return leadIns.findLast(
    (leadIn) =>
      NARROWS.test(leadIn) && (leadIn.length <= MAX_REPEATED_RULE || findKeywords(leadIn).length === 0),
  );
}

/** The subjects that the sentence leaves to a pronoun, a list's term or a lead-in. */
function unnamedSubjects({ rules }: Entry): string[] {
  const subjects = rules.flatMap(({ subject, subjectResolved, text, keywordSpan }) =>
    subject && subjectResolved && !text.slice(0, keywordSpan[0]).toLowerCase().includes(subject)
      ? subject
      : [],
  );
  return [...new Set(subjects)];
}

export function notesOn(entry: Entry, sections: Section[]): Note[] {
  const [rule] = entry.rules;
  const subjects = unnamedSubjects(entry);
  const isTermShown =
    subjects.includes(rule.term?.toLowerCase() ?? '') || rule.text.includes(rule.term ?? '');
  const notes: Record<string, string | false | undefined> = {
    Subject: subjects.join('; '),
    Under: !isTermShown && rule.term,
    Section: entry.hasTwin && sectionAt(sections, rule.sectionIndex).title,
    'Listed after': neededLeadIn(rule),
    After: sentenceBefore(rule),
    Continued:
      rule.text.endsWith(':') && !rule.items && 'in the table, figure or text that follows it in the RFC',
    Label: !rule.text.includes(rule.label ?? '') && rule.label,
    Ambiguous:
      entry.rules.some(({ ambiguous }) => ambiguous) &&
      'BCP 14 does not define "MAY NOT"; it may mean MUST NOT',
    Inferred: rule.inferred && 'the RFC has this word in lower case',
  };
  return Object.entries(notes).flatMap(([name, text]) =>
    text && text.length <= MAX_CONTEXT ? { name, text } : [],
  );
}

/** "§3.5", and for a merged repeat "§4.1, §12". A section without a number goes by its title. */
export function placesOf({ rules: [rule], repeats }: Entry, sections: Section[]): string {
  const indexes = new Set([rule, ...repeats].map(({ sectionIndex }) => sectionIndex));
  return [...indexes]
    .map((index) => sectionAt(sections, index))
    .map(({ number, title }) => `§${number ?? title.slice(0, MAX_CONTEXT)}`)
    .join(', ');
}

/** Each erratum and each update once, though it touch several of the entry's keywords. */
export function amendmentsOn(
  { rules, repeats }: Entry,
  amend: (rule: Requirement) => Amendments,
): Required<Amendments> {
  const all = [...rules, ...repeats].map(amend);
  const once = <Link extends { url: string }>(links: Link[]): Link[] => [
    ...new Map(links.map((link) => [link.url, link])).values(),
  ];
  return {
    errata: once(all.flatMap(({ errata = [] }) => errata)),
    updatedBy: once(all.flatMap(({ updatedBy = [] }) => updatedBy)),
  };
}
