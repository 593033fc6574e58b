/** A section's errata and later changes, each with the words that it touches. */
import type { Child } from 'hono/jsx';
import type { OpenDocument } from '../../../kit/open-document';
import { nameAt } from '../../../kit/sections';
import { endsRule, type LaterUpdate, updatesIn } from '../../updates/updates';
import type { PlacedErratum } from '../../../rfc/errata/place';
import { requirementsIn } from '../../../rfc/document/document';
import { type Excerpt, QuotedText } from '../../../rfc/document/locate';
import { sectionAt } from '../../../rfc/document/sections';
import { endsOldWords } from '../../../rfc/document/update';
import { erratumUrl, isAccepted } from '../../../rfc/document/erratum';
import { Outward } from '../../../kit/pages/parts';
import { Correction, erratumStanding } from '../../errata/erratum';
import { isSure, UpdateWords, updateHeading } from '../../updates/update-card';
import { counted } from '../../../kit/pages/wording';
import { type Mark, wholeUnits } from './marks';

export interface Amendment {
  /** Empty where it concerns the section as a whole, or its words cannot be found. */
  touches: Mark[];
  /** The words among those that no longer hold. */
  struck?: Mark[];
  note: Child;
}

/** A longer note starts closed, so that the text can still be read. */
const MAX_OPEN_CHARACTERS = 900;
/** More updates than these that may not change the section are folded into one line. */
const MAX_LOOSE = 2;

export function amendmentsAt(open: OpenDocument, index: number): Amendment[] {
  const { document } = open;
  const here = (excerpts: Excerpt[] = []): Mark[] =>
    excerpts.filter(({ sectionIndex }) => sectionIndex === index);
  const section = sectionAt(document.sections, index);
  const errata = open
    .errataIn([section])
    .filter(({ sectionIndexes }) => sectionIndexes.includes(index))
    .map((erratum) => ({ touches: here(erratum.quoted), note: erratumAside(erratum) }));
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
      return { touches, struck, note: updateAside(update), update };
    });
  const loose = updates.filter(({ touches, update }) => touches.length === 0 && !isSure(update));
  if (loose.length <= MAX_LOOSE) return [...errata, ...updates];
  const folded = (
    <details class="amendment quiet">
      <summary>{counted(loose.length, 'passage')} of later RFCs may bear on this section</summary>
      {loose.map(({ note }) => note)}
    </details>
  );
  return [...errata, ...updates.filter((each) => !loose.includes(each)), { touches: [], note: folded }];
}

function erratumAside(erratum: PlacedErratum): Child {
  const isOpen = isAccepted(erratum) && erratum.corrected.length <= MAX_OPEN_CHARACTERS;
  return (
    <details class={`amendment ${isAccepted(erratum) ? 'caution' : 'quiet'}`} open={isOpen}>
      <summary>
        <strong>Erratum {erratum.id}</strong> {erratumStanding(erratum)}
      </summary>
      <Correction erratum={erratum} />
      <p>
        <Outward href={erratumUrl(erratum.id)}>The report, with its notes</Outward>
      </p>
    </details>
  );
}

function updateAside(update: LaterUpdate): Child {
  const isOpen = isSure(update) && update.text.length <= MAX_OPEN_CHARACTERS;
  return (
    <details class={`amendment ${isSure(update) ? 'caution' : 'quiet'}`} open={isOpen}>
      <summary>{updateHeading(update)}</summary>
      <UpdateWords update={update} />
    </details>
  );
}
