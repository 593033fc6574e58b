/** A section's errata and later changes, each with the words that it touches. */
import type { Child } from 'hono/jsx';
import type { OpenDocument } from '../../../kit/open-document';
import { nameAt } from '../../../kit/sections';
import { endsRule, listUpdaters, updatesIn } from '../../updates/updates';
import { requirementsIn } from '../../../rfc/document/document';
import { type Excerpt, QuotedText } from '../../../rfc/document/locate';
import { sectionAt } from '../../../rfc/document/sections';
import { endsOldWords } from '../../../rfc/document/update';
import { isAccepted } from '../../../rfc/document/erratum';
import { Amendment } from '../../../kit/pages/grades';
import { ErratumCard } from '../../errata/erratum';
import { gradeOf, isSure, UpdateCard } from '../../updates/update-card';
import { type Mark, wholeUnits } from './marks';

interface PlacedNote {
  /** Empty where it concerns the section as a whole, or its words cannot be found. */
  touches: Mark[];
  /** The words among those that no longer hold. */
  struck?: Mark[];
  note: Child;
}

/** A longer note starts closed, so that the text can still be read. */
const MAX_OPEN_CHARACTERS = 900;
/** More updates of one grade than these, that change none of its words, are folded: they would bury the section. */
const MAX_LOOSE = 2;

export function amendmentsAt(open: OpenDocument, index: number): PlacedNote[] {
  const { document } = open;
  const here = (excerpts: Excerpt[] = []): Mark[] =>
    excerpts.filter(({ sectionIndex }) => sectionIndex === index);
  const section = sectionAt(document.sections, index);
  const errata = open
    .errataIn([section])
    .filter(({ sectionIndexes }) => sectionIndexes.includes(index))
    .map((erratum) => {
      const isOpen = isAccepted(erratum) && erratum.corrected.length <= MAX_OPEN_CHARACTERS;
      return { touches: here(erratum.quoted), note: <ErratumCard erratum={erratum} isOpen={isOpen} /> };
    });
  const name = nameAt(document, index);
  const updates = updatesIn(open.facts)
    .filter(({ affects }) => affects.includes(name))
    .map((update) => {
      const altered = here(
        update.altered ?? new QuotedText(update.replaced ?? '').locate(document.sections, [index]),
      );
      const rules = requirementsIn(document, index).filter(({ id }) => update.requirementIds.includes(id));
      const sentences = wholeUnits(
        section,
        rules.map(({ units }) => units),
      );
      const touches = altered.length > 0 ? altered : sentences;
      const isEnd = update.applies && endsOldWords(update);
      const ended = rules.filter((rule) => endsRule(update, rule));
      const struck = isEnd
        ? altered
        : wholeUnits(
            section,
            ended.map(({ unit }) => [unit, unit + 1]),
          );
      const isOpen = isSure(update) && update.text.length <= MAX_OPEN_CHARACTERS;
      return { touches, struck, note: <UpdateCard update={update} isOpen={isOpen} />, update };
    });
  const loose = updates.filter(
    ({ touches, update }) =>
      touches.length === 0 && !(isSure(update) && (update.effect || update.basis === 'replaces')),
  );
  const folded = [...Map.groupBy(loose, ({ update }) => gradeOf(update))].flatMap<PlacedNote>(
    ([grade, own]) => {
      if (own.length <= MAX_LOOSE) return own;
      const sources = listUpdaters(own.map(({ update }) => update));
      const heading = `${own.length} passages of ${sources} ${grade === 'lead' ? 'may bear' : 'bear'} on this section`;
      const notes = own.map(({ note }) => note);
      return {
        touches: [],
        note: (
          <Amendment grade={grade} heading={heading} isOpen={false}>
            {notes}
          </Amendment>
        ),
      };
    },
  );
  return [...errata, ...updates.filter((each) => !loose.includes(each)), ...folded];
}
