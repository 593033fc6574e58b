/** A later RFC's words about an earlier one, as the reader and the page of updates both show them. */
import type { Child, FC } from 'hono/jsx';
import type { LaterUpdate } from './updates';
import { labelOf } from '../../rfc/document/id';
import type { Basis } from '../../rfc/document/update';
import { PlaceLink, RfcLinks } from '../../kit/pages/parts';
import { counted } from '../../kit/pages/wording';

const BASES: Record<Basis, string> = {
  replaces: 'gives new text',
  names: 'names this section',
  subject: 'may bear on this: it has words in common with the section',
};

/** It is in force, and does more than speak of the same subject. */
export function isSure({ basis, obsoletedBy }: LaterUpdate): boolean {
  return basis !== 'subject' && obsoletedBy.length === 0;
}

export function updateHeading({ rfc, basis, affects, requirementIds, obsoletedBy }: LaterUpdate): Child {
  const does =
    requirementIds.length > 0
      ? `${basis === 'subject' ? 'may change' : 'changes'} ${counted(requirementIds.length, 'rule')}`
      : affects.length > 0
        ? BASES[basis]
        : 'updates this RFC';
  return (
    <>
      <strong>{labelOf(rfc)}</strong>
      {obsoletedBy.length > 0 && ', itself obsolete,'} {does}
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
      {update.obsoletedBy.length > 0 && (
        <li class="replaced">
          Replaced by <RfcLinks rfcs={update.obsoletedBy} />
        </li>
      )}
    </ul>
  </>
);
