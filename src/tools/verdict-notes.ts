/** What validate_statement says about a verdict: why it is withheld, and what has changed since the RFC. */
import { lacksKeywords } from '../rfc/document/document';
import { survivesCorrection } from '../rfc/answer/statements/corrections';
import type { SentenceVerdict } from '../rfc/answer/statements/validate';
import type { Ground } from '../rfc/answer/statements/verdict';
import { type Amendments, amendmentsOf } from './amendments';
import type { OpenRfc } from './open-rfc';
import { shorten } from './paging';
import { INFERRED_NOTE } from './requirement-filters';

const MOST_NOTES = 8;
const QUOTED_CHARACTERS = 60;

function verifiedErrata(rfc: OpenRfc, { requirement }: Ground): NonNullable<Amendments['errata']> {
  return amendmentsOf(rfc, requirement).errata?.filter(({ status }) => status === 'verified') ?? [];
}

/** A verdict is withheld when an erratum has changed what the sentence that it rests on says. */
export function afterErrata(rfc: OpenRfc, verdict: SentenceVerdict): SentenceVerdict {
  const isOverturned = (ground: Ground): boolean =>
    verifiedErrata(rfc, ground).some(
      ({ corrected }) => !survivesCorrection(ground.requirement.text, corrected, verdict.sentence),
    );
  return verdict.grounds.some(isOverturned) ? { ...verdict, outcome: 'unsure', departures: [] } : verdict;
}

function amendmentNotes(rfc: OpenRfc, ground: Ground): string[] {
  const { id } = ground.requirement;
  const updates = amendmentsOf(rfc, ground.requirement).updatedBy ?? [];
  return [
    ...verifiedErrata(rfc, ground).map(
      (erratum) => `Verified erratum ${erratum.id} corrects ${id}; go by its corrected text.`,
    ),
    ...updates.map(
      (update) =>
        `RFC ${update.rfc} (section ${update.section}) updates the section of ${id}, and was not checked.`,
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

export function verdictNote(rfc: OpenRfc, verdicts: SentenceVerdict[]): string | undefined {
  const amendments = verdicts.flatMap(({ grounds }) =>
    grounds.flatMap((ground) => amendmentNotes(rfc, ground)),
  );
  const doubts = verdicts.flatMap((verdict) => doubtNotes(verdict, verdicts.length === 1));
  const some = (notes: string[]): string[] => [...new Set(notes)].slice(0, MOST_NOTES);
  return (
    [...some(doubts), ...some(amendments), ...(lacksKeywords(rfc.document) ? [INFERRED_NOTE] : [])].join(
      ' ',
    ) || undefined
  );
}

export function suggestionsFor(verdicts: SentenceVerdict[]): string[] | undefined {
  const suggestions = verdicts
    .flatMap(({ departures }) => departures)
    .map(
      ({ requirement: { id, level }, reason }) =>
        `${reason} That is no conflict, since ${id} is only a ${level}; weigh its reasons first.`,
    );
  return suggestions.length > 0 ? [...new Set(suggestions)].slice(0, MOST_NOTES) : undefined;
}
