/** A statement against a document as it stands today: the verdict, and why it is withheld. */
import type { Library } from '../../store/library/library';
import { type Warning, warning, warnings } from '../../platform/warnings';
import type { BearingRule } from '../../rfc/statements/later-rules';
import { isProved, isValid, validateStatement, type Validation } from '../../rfc/statements/validate';
import type { Ground, SentenceVerdict } from '../../rfc/statements/verdict';
import { shorten } from '../../rfc/support/shorten';
import { type Amendments, amendmentsOf } from '../errata/amendments';
import { laterRulesOn } from './later-rules';
import { type OpenDocument, unlessEmpty } from '../../kit/open-document';
import { INFERRED } from '../requirements/requirements';
import { namesAt, type SectionName, sectionScope } from '../../kit/sections';
import { listUpdaters, unreadUpdates } from '../updates/updates';

const MOST_NOTES = 8;
const QUOTED_CHARACTERS = 60;
/** So many of the best matches, and of the best passages, say where the RFC speaks of a statement. */
const PLACING_MATCHES = 3;
const PLACING_PASSAGES = 2;
const LATER_RULES_UNKNOWN = warning(
  'updates_unknown',
  'What later RFCs say about the statement is not known: the catalogue is out of reach.',
);

export interface StatementCheck extends Omit<Validation, 'verdicts'> {
  isValid: boolean | null;
  conflicts: Ground[];
  /** The rules that it is proved to keep, or to depart from where that is allowed. */
  agreements: Ground[];
  suggestions?: string[];
  /** What the RFCs that update this one say about it, best first. None where it is valid. */
  laterRules: BearingRule[];
  warnings: Warning[];
}

export async function checkStatement(
  library: Library,
  open: OpenDocument,
  statement: string,
  section?: SectionName,
): Promise<StatementCheck> {
  const validation = validateStatement(open.document, statement, sectionScope(open.document, section));
  const laterRules = await laterRulesOn(library, open, statement, sectionsOf(open, validation));
  const close = laterRules?.filter(({ isClose }) => isClose) ?? [];
  const isComplete = open.isComplete && laterRules !== undefined;
  const verdicts = validation.verdicts.map((verdict) => asOfToday(open, verdict, close, isComplete));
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
    laterRules: isValid(verdicts) ? [] : (laterRules ?? []),
    warnings: warnings(
      ...verdictWarnings(open, verdicts),
      ...unreadUpdates(open),
      !laterRules && LATER_RULES_UNKNOWN,
    ),
  };
}

function sectionsOf({ document }: OpenDocument, { matches, passages }: Validation): string[] {
  const best = [
    ...matches.slice(0, PLACING_MATCHES).map(({ requirement }) => requirement),
    ...passages.slice(0, PLACING_PASSAGES),
  ];
  const indexes = best.map(({ sectionIndex }) => sectionIndex);
  return namesAt(document, indexes);
}

function groundsOf(verdicts: SentenceVerdict[], wanted: SentenceVerdict['outcome']): Ground[] {
  const grounds = verdicts.flatMap(({ outcome, ground }) => (outcome === wanted && ground ? ground : []));
  return [...new Map(grounds.map((ground) => [ground.requirement, ground])).values()];
}

function verifiedErrata(open: OpenDocument, { requirement }: Ground): NonNullable<Amendments['errata']> {
  return amendmentsOf(open, requirement).errata?.filter(({ status }) => status === 'verified') ?? [];
}

/** No verdict rests on a rule that was changed. Nothing is valid while a later rule speaks of it, or might. */
function asOfToday(
  open: OpenDocument,
  verdict: SentenceVerdict,
  close: BearingRule[],
  isComplete: boolean,
): SentenceVerdict {
  const { ground, sentence, outcome } = verdict;
  if (!ground || !isProved(verdict)) return verdict;
  const withheld = (reason: string): SentenceVerdict => ({
    sentence,
    outcome: 'unproved',
    ground: { ...ground, reason },
  });
  const { updatedBy } = amendmentsOf(open, ground.requirement);
  if (verifiedErrata(open, ground).length > 0) return withheld('an erratum changes it');
  if (updatedBy) return withheld(`it is changed by ${listUpdaters(updatedBy)}`);
  if (outcome === 'conflicts') return verdict;
  if (close.length > 0) return withheld(`later rules speak of this too, in ${listUpdaters(close)}`);
  return isComplete ? verdict : withheld('an erratum or a later RFC that could not be read may change it');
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
        `RFC ${update.rfc} (section ${update.section}) changes ${id}; go by its words.`,
      ),
    ),
  ];
}

function doubtNote({ ground, sentence }: SentenceVerdict, isAlone: boolean): Warning {
  const what = isAlone ? 'the statement' : `"${shorten(sentence, QUOTED_CHARACTERS)}"`;
  const why = ground
    ? `${ground.requirement.id} comes nearest, but ${ground.reason}`
    : 'no requirement was found that bears on it';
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
  return warnings(...some(doubts), ...some(amendments), !open.document.hasKeywords && INFERRED);
}
