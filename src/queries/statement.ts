/** A statement against a document as it stands today: the verdict, and why it is withheld. */
import { type Warning, warning, warnings } from '../platform/warnings';
import { lacksKeywords } from '../rfc/document/document';
import { survivesCorrection } from '../rfc/answer/statements/corrections';
import {
  isValid,
  type SentenceVerdict,
  validateStatement,
  type Validation,
} from '../rfc/answer/statements/validate';
import type { Ground } from '../rfc/answer/statements/verdict';
import { shorten } from '../rfc/support/shorten';
import { type Amendments, amendmentsOf } from './amendments';
import type { OpenDocument } from './open-document';
import { INFERRED } from './requirements';
import { type SectionName, sectionScope } from './sections';

const MOST_NOTES = 8;
const QUOTED_CHARACTERS = 60;

export interface StatementCheck extends Omit<Validation, 'verdicts'> {
  isValid: boolean | null;
  conflicts: Ground[];
  suggestions?: string[];
  warnings: Warning[];
}

export function checkStatement(open: OpenDocument, statement: string, section?: SectionName): StatementCheck {
  const inScope = sectionScope(open.document, section);
  const validation = validateStatement(open.document, statement, ({ sectionIndex }) => inScope(sectionIndex));
  const verdicts = validation.verdicts.map((verdict) => afterErrata(open, verdict));
  const conflicts = verdicts.flatMap(({ outcome, grounds }) => (outcome === 'conflict' ? grounds : []));
  return {
    ...validation,
    isValid: isValid(verdicts),
    conflicts: conflicts.filter(
      (ground, at) => conflicts.findIndex(({ requirement }) => requirement === ground.requirement) === at,
    ),
    suggestions: suggestionsFor(verdicts),
    warnings: verdictWarnings(open, verdicts),
  };
}

function verifiedErrata(open: OpenDocument, { requirement }: Ground): NonNullable<Amendments['errata']> {
  return amendmentsOf(open, requirement).errata?.filter(({ status }) => status === 'verified') ?? [];
}

/** A verdict is withheld when an erratum has changed what the sentence that it rests on says. */
function afterErrata(open: OpenDocument, verdict: SentenceVerdict): SentenceVerdict {
  const isOverturned = (ground: Ground): boolean =>
    verifiedErrata(open, ground).some(
      ({ corrected }) => !survivesCorrection(ground.requirement.text, corrected, verdict.sentence),
    );
  return verdict.grounds.some(isOverturned) ? { ...verdict, outcome: 'unsure', departures: [] } : verdict;
}

function amendmentNotes(open: OpenDocument, ground: Ground): Warning[] {
  const { id } = ground.requirement;
  const updates = amendmentsOf(open, ground.requirement).updatedBy ?? [];
  return [
    ...verifiedErrata(open, ground).map((erratum) =>
      warning(
        'changed_by_erratum',
        `Verified erratum ${erratum.id} corrects ${id}; go by its corrected text.`,
      ),
    ),
    ...updates.map((update) =>
      warning(
        'changed_by_update',
        `RFC ${update.rfc} (section ${update.section}) updates the section of ${id}, and was not checked.`,
      ),
    ),
  ];
}

function doubtNotes({ outcome, grounds: [nearest], sentence }: SentenceVerdict, isAlone: boolean): string[] {
  const what = isAlone ? 'the statement' : `"${shorten(sentence, QUOTED_CHARACTERS)}"`;
  if (outcome === 'unrelated')
    return [
      `No requirement was found that bears on ${what}. That does not make it allowed: the RFC may cover it in other words, or without a keyword.`,
    ];
  if (outcome !== 'unsure' || !nearest) return [];
  return [`It cannot be told whether ${what} holds. Read ${nearest.requirement.id} and the other matches.`];
}

function verdictWarnings(open: OpenDocument, verdicts: SentenceVerdict[]): Warning[] {
  const amendments = verdicts.flatMap(({ grounds }) =>
    grounds.flatMap((ground) => amendmentNotes(open, ground)),
  );
  const doubts = verdicts
    .flatMap((verdict) => doubtNotes(verdict, verdicts.length === 1))
    .map((text) => warning('no_verdict', text));
  const some = (all: Warning[]): Warning[] =>
    [...new Map(all.map((each) => [each.text, each])).values()].slice(0, MOST_NOTES);
  return warnings(...some(doubts), ...some(amendments), lacksKeywords(open.document) && INFERRED);
}

function suggestionsFor(verdicts: SentenceVerdict[]): string[] | undefined {
  const suggestions = verdicts
    .flatMap(({ departures }) => departures)
    .map(
      ({ requirement: { id, level }, reason }) =>
        `${reason} That is no conflict, since ${id} is only a ${level}; weigh its reasons first.`,
    );
  return suggestions.length > 0 ? [...new Set(suggestions)].slice(0, MOST_NOTES) : undefined;
}
