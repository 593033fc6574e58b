/** A statement against a document as it stands today: the verdict, and why it is withheld. */
import { type Warning, warning, warnings } from '../platform/warnings';
import { lacksKeywords } from '../rfc/document/document';
import { survivesCorrection } from '../rfc/answer/statements/corrections';
import {
  isProved,
  isValid,
  type SentenceVerdict,
  validateStatement,
  type Validation,
} from '../rfc/answer/statements/validate';
import type { Ground } from '../rfc/answer/statements/verdict';
import { shorten } from '../rfc/support/shorten';
import { type Amendments, amendmentsOf } from './amendments';
import { type OpenDocument, unlessEmpty } from './open-document';
import { INFERRED } from './requirements';
import { type SectionName, sectionScope } from './sections';

const MOST_NOTES = 8;
const QUOTED_CHARACTERS = 60;

export interface StatementCheck extends Omit<Validation, 'verdicts'> {
  isValid: boolean | null;
  conflicts: Ground[];
  /** The rules that it is proved to keep, or to depart from where that is allowed. */
  agreements: Ground[];
  suggestions?: string[];
  warnings: Warning[];
}

export function checkStatement(open: OpenDocument, statement: string, section?: SectionName): StatementCheck {
  const validation = validateStatement(open.document, statement, sectionScope(open.document, section));
  const verdicts = validation.verdicts.map((verdict) => afterErrata(open, verdict));
  const suggestions = groundsOf(verdicts, 'departs').map(
    ({ requirement: { id, level }, reason }) =>
      `${reason} That is no conflict, since ${id} is only a ${level}; weigh its reasons first.`,
  );
  return {
    ...validation,
    isValid: isValid(verdicts),
    conflicts: groundsOf(verdicts, 'conflicts'),
    agreements: groundsOf(verdicts, 'agrees').slice(0, MOST_NOTES),
    suggestions: unlessEmpty(suggestions.slice(0, MOST_NOTES)),
    warnings: verdictWarnings(open, verdicts),
  };
}

function groundsOf(verdicts: SentenceVerdict[], wanted: SentenceVerdict['outcome']): Ground[] {
  const grounds = verdicts.flatMap(({ outcome, ground }) => (outcome === wanted && ground ? ground : []));
  return [...new Map(grounds.map((ground) => [ground.requirement, ground])).values()];
}

function verifiedErrata(open: OpenDocument, { requirement }: Ground): NonNullable<Amendments['errata']> {
  return amendmentsOf(open, requirement).errata?.filter(({ status }) => status === 'verified') ?? [];
}

/** A verdict is withheld when an erratum has changed what the sentence that it rests on says. */
function afterErrata(open: OpenDocument, verdict: SentenceVerdict): SentenceVerdict {
  const { ground, sentence } = verdict;
  if (!ground || !isProved(verdict)) return verdict;
  const stands = verifiedErrata(open, ground).every(({ corrected }) =>
    survivesCorrection(ground.requirement.text, corrected, sentence),
  );
  return stands
    ? verdict
    : { sentence, outcome: 'unproved', ground: { ...ground, reason: 'an erratum changes it' } };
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

function doubtNote({ outcome, ground, sentence }: SentenceVerdict, isAlone: boolean): Warning {
  const what = isAlone ? 'the statement' : `"${shorten(sentence, QUOTED_CHARACTERS)}"`;
  const why = ground
    ? `${ground.requirement.id} comes nearest, but ${ground.reason}`
    : outcome === 'foreign'
      ? 'it is not in English, or not in words that this RFC uses'
      : 'no requirement was found that proves or refutes it';
  return warning(
    'no_verdict',
    `It cannot be told whether ${what} holds: ${why}. That does not make it allowed: read what was found, and judge.`,
  );
}

function verdictWarnings(open: OpenDocument, verdicts: SentenceVerdict[]): Warning[] {
  const amendments = verdicts.flatMap(({ ground }) => (ground ? amendmentNotes(open, ground) : []));
  const doubts = verdicts
    .filter((verdict) => !isProved(verdict))
    .map((verdict) => doubtNote(verdict, verdicts.length === 1));
  const some = (all: Warning[]): Warning[] =>
    [...new Map(all.map((each) => [each.text, each])).values()].slice(0, MOST_NOTES);
  return warnings(...some(doubts), ...some(amendments), lacksKeywords(open.document) && INFERRED);
}
