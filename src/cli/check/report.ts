/** What a check found, and the messages that every format makes of it. */
import type { Warning } from '../../platform/warnings';
import type { FoundCitation } from '../../rfc/citations/finder/find';
import type { CheckedCitation } from '../../rfc/citations/checked';
import { type DocumentName, labelOf } from '../../rfc/document/id';
import { andMore, shorten } from '../../rfc/support/shorten';

const PLACES_NAMED = 4;
const MAX_QUOTED_CHARACTERS = 300;

export interface CitingFile {
  path: string;
  found: FoundCitation[];
}

export interface CitationInFile {
  path: string;
  found: FoundCitation;
  checked: CheckedCitation;
}

export interface Answers {
  citations: CitationInFile[];
  /** How many are missing from `citations`, since their RFC is out of reach. */
  unchecked: number;
  warnings: Warning[];
}

export interface CoveredRequirement {
  id: string;
  level: string;
  text: string;
  /** `type` is that of duvet's annotation. */
  quotedAt: { path: string; line: number; type?: string }[];
}

export interface Coverage {
  rfc: number;
  quoted: CoveredRequirement[];
  unquoted: CoveredRequirement[];
}

export interface Report extends Answers {
  /** As they were before. */
  fixed: CitationInFile[];
  coverage?: Coverage;
  isStrict: boolean;
}

export const RULES = {
  no_such_rfc: 'No RFC has the cited number, or no draft the cited name',
  no_such_section: 'The RFC has no such section',
  misquoted: 'The RFC does not have the quoted words',
  elsewhere: 'The quoted words are in another section',
  obsolete: 'The cited RFC has been replaced',
  changed: 'An erratum or a later RFC changes the quoted words',
  misleading: 'The quotation leaves out a negation or a condition, or joins two sentences',
  fixed: 'The citation was rewritten',
};

export interface LintMessage {
  path: string;
  line: number;
  rule: keyof typeof RULES;
  level: 'error' | 'warning' | 'note';
  text: string;
}

export function messagesOf({ citations, fixed, isStrict }: Report): LintMessage[] {
  return [
    ...fixed.map(({ path, found: { line }, checked }): LintMessage => {
      const text = `Rewrote ${nameOf(checked)} as ${nameOf(checked.replacement ?? checked)}.`;
      return { path, line, rule: 'fixed', level: 'note', text };
    }),
    ...citations.flatMap(({ path, found: { line }, checked }) =>
      remarksOn(checked, isStrict).map((remark) => ({ path, line, ...remark })),
    ),
  ];
}

function remarksOn(checked: CheckedCitation, isStrict: boolean): Omit<LintMessage, 'path' | 'line'>[] {
  const { rfc, verdict, note = '', quote, obsoletedBy, current } = checked;
  const { nearest = [], errata = [], updates = [] } = checked;
  const remarks: Omit<LintMessage, 'path' | 'line'>[] = [];
  if (verdict !== 'ok') {
    const [likest] = verdict === 'misquoted' ? nearest : [];
    const real =
      likest && ` Section ${likest.section} says: "${shorten(likest.text, MAX_QUOTED_CHARACTERS)}"`;
    remarks.push({ rule: verdict, level: 'error', text: note + (real ?? '') });
  } else if (quote && note) {
    remarks.push({ rule: 'misleading', level: 'note', text: `${nameOf(checked)}: ${note}` });
  }
  if (obsoletedBy) {
    const places = current ?? obsoletedBy.map((successor) => ({ rfc: successor }));
    const more = andMore(places, PLACES_NAMED);
    const text = `${nameOf(checked)} is obsolete: see ${places.slice(0, PLACES_NAMED).map(nameOf).join(', ')}${more}.`;
    remarks.push({ rule: 'obsolete', level: isStrict ? 'error' : 'warning', text });
  }
  // Most much-cited sections have some erratum or update, so only those on quoted words are worth a line.
  const changes = [...errata.map(({ id, status }) => `erratum ${id} (${status})`), ...updates.map(nameOf)];
  if (checked.inForce === false) {
    const text = `This rule of ${labelOf(rfc)} is no longer in force: see ${updates.map(nameOf).join(', ')}.`;
    remarks.push({ rule: 'changed', level: 'warning', text });
  } else if (quote && changes.length > 0) {
    const text = `These words of ${labelOf(rfc)} are touched by ${changes.join(', ')}.`;
    remarks.push({ rule: 'changed', level: 'note', text });
  }
  return remarks;
}

function nameOf({ rfc, section, unsure }: { rfc: DocumentName; section?: string; unsure?: true }): string {
  return `${unsure ? 'perhaps ' : ''}${labelOf(rfc, section)}`;
}

/** A mistyped number is some other RFC's, and only its title shows that. */
export function titlesOf({ citations }: Report): string[] {
  const firsts = new Map(citations.toReversed().map((citation) => [citation.checked.rfc, citation]));
  return [...firsts]
    .sort(([a], [b]) => labelOf(a).localeCompare(labelOf(b), 'en', { numeric: true }))
    .flatMap(([rfc, { path, found, checked }]) =>
      checked.title ? `${labelOf(rfc)}: ${checked.title} (${path}:${found.line})` : [],
    );
}

export function summaryOf({ citations, unchecked, fixed }: Report): string {
  const counts = {
    checked: citations.length,
    wrong: citations.filter(({ checked }) => checked.verdict !== 'ok').length,
    obsolete: citations.filter(({ checked }) => checked.obsoletedBy).length,
    ...(fixed.length > 0 && { rewritten: fixed.length }),
    ...(unchecked > 0 && { 'not checked': unchecked }),
  };
  const parts = Object.entries(counts).map(([name, count]) => `${count} ${name}`);
  return `Citations: ${parts.join(', ')}.`;
}
