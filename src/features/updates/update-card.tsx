/** A later RFC's words about an earlier one, as the reader and the page of updates both show them. */
import type { Child, FC } from 'hono/jsx';
import { endedBy, type LaterUpdate } from './updates';
import { labelOf } from '../../rfc/document/id';
import { type Effect, isLead } from '../../rfc/document/update';
import { PlaceLink, RfcLinks } from '../../kit/pages/parts';
import { counted } from '../../kit/pages/wording';

const VERBS: Record<Effect, string> = {
  replaced: 'replaces',
  forbidden: 'forbids',
  tightened: 'tightens',
  relaxed: 'relaxes',
};

/** It is in force, and does more than speak of the same subject. */
export function isSure(update: LaterUpdate): boolean {
  return update.applies && !isLead(update);
}

function whatItDoes(update: LaterUpdate): string {
  const { basis, reviewed, effect, affects, requirementIds } = update;
  if (affects.length === 0) return reviewed ? 'adds to this RFC' : 'updates this RFC';
  if (isLead(update)) return 'may bear on this: it has words in common with the section';
  const ended = endedBy(update).length;
  if (ended > 0) return `ends ${counted(ended, 'rule')}`;
  const what = requirementIds.length > 0 ? counted(requirementIds.length, 'rule') : 'this';
  if (effect) return `${VERBS[effect]} ${what}`;
  if (requirementIds.length > 0) return `changes ${what}`;
  return basis === 'replaces' ? 'gives new text' : reviewed ? 'adds to this section' : 'names this section';
}

export function updateHeading(update: LaterUpdate): Child {
  return (
    <>
      <strong>{labelOf(update.rfc)}</strong>
      {!update.applies && ', itself obsolete,'} {whatItDoes(update)}
      {update.extension && ', for those who take up its extension'}
    </>
  );
}

export const UpdateWords: FC<{ update: LaterUpdate }> = ({ update }) => (
  <>
    {update.replaced && (
      <>
        <p class="note">In place of</p>
        <p class="quoted as-written former">{update.replaced}</p>
        <p class="note">it says</p>
      </>
    )}
    <p class="quoted as-written">{update.text}</p>
    <ul class="facts">
      <li>
        <PlaceLink rfc={update.rfc} section={update.section} quote={update.text} />
      </li>
      <li>{update.title}</li>
      {update.reviewed && <li>Reviewed by a language model</li>}
      {update.obsoletedBy.length > 0 && (
        <li class="replaced">
          Replaced by <RfcLinks rfcs={update.obsoletedBy} />
        </li>
      )}
    </ul>
  </>
);
