/** Whether a document is still the one to implement, and which RFCs make up the protocol today. */
import type { Child, FC } from 'hono/jsx';
import type { OpenDocument } from '../open-document';
import { rfcPath } from './links';
import { Facts, Replaced, RfcLinks } from './parts';

/** The class `standing` keeps it in sight for as long as the element around it is. */
const SUPERSEDED = 'danger standing';

function describe({ standing, document, facts }: OpenDocument): [tone: string, word: string, reason: Child] {
  const { status, obsoletedBy, current, state, latestRevision, becameRfc, replacedBy, revises } = standing;
  const later = becameRfc ?? replacedBy ?? (latestRevision === document.id.name ? undefined : latestRevision);
  if (later)
    return [SUPERSEDED, 'Overtaken.', ['This draft was followed by ', <RfcLinks rfcs={[later]} />, '.']];
  if (obsoletedBy) {
    const words = current ? 'In its place today: ' : 'Replaced by ';
    return [SUPERSEDED, 'Obsolete.', [words, <RfcLinks rfcs={current ?? obsoletedBy} />, '.']];
  }
  if (document.id.draft) {
    const revised = revises && [' It would revise ', <RfcLinks rfcs={revises} />, '.'];
    const word = state === 'Expired' ? 'An expired draft.' : 'A draft.';
    return ['caution', word, ['It is work in progress: no standard, and it may change.', revised]];
  }
  if (facts.isSuccessionUnknown) return ['caution', 'Not known.', 'A later RFC may replace or update it.'];
  if (status === 'HISTORIC')
    return ['danger', 'Historic.', 'No RFC replaces it, but it is no longer recommended.'];
  return /STANDARD|PRACTICE/.test(status)
    ? ['may', 'Current.', 'This is still the one to implement.']
    : ['quiet', 'Not replaced.', 'But the index does not list it as a standard.'];
}

/** The titles of today's successors; and, folded, of those between and of the RFCs that update it. */
const Family: FC<{ open: OpenDocument }> = ({ open: { standing, facts } }) => {
  const { successors = [], updaters = [] } = facts;
  const { today = [], between = [] } = Object.groupBy(successors, ({ obsoletedBy }) =>
    obsoletedBy.length > 0 ? 'between' : 'today',
  );
  const others = [
    ...between.map((entry) => ({ ...entry, rfc: entry.number, role: 'Earlier successor' })),
    ...updaters.map((updater) => ({ ...updater, role: 'Update' })),
  ];
  return (
    <>
      <Facts>
        {today.map(({ number, title, updatedBy }) => (
          <span class="successor">
            <RfcLinks rfcs={[number]} /> {title}
            {updatedBy.length > 0 && [', updated by ', <RfcLinks rfcs={updatedBy} />]}
          </span>
        ))}
      </Facts>
      {others.length > 0 && (
        <details class="context family">
          <summary>
            {standing.obsoletedBy ? 'Its own updates, and earlier successors' : 'Its updates, by title'}
          </summary>
          {others.map(({ rfc, role, title, obsoletedBy }) => (
            <p>
              {role}: <RfcLinks rfcs={[rfc]} /> {title} <Replaced by={obsoletedBy} />
            </p>
          ))}
        </details>
      )}
    </>
  );
};

export const Standing: FC<{ open: OpenDocument }> = ({ open }) => {
  const [tone, word, reason] = describe(open);
  const { obsoletedBy, updatedBy = [] } = open.standing;
  const replaced = open.facts.updaters?.filter((each) => each.obsoletedBy.length > 0).map(({ rfc }) => rfc);
  const inForce = obsoletedBy ? [] : updatedBy.filter((rfc) => !replaced?.includes(rfc));
  return (
    <>
      <p class={`banner ${tone}`}>
        <strong>{word}</strong> {reason}
        {inForce.length > 0 && (
          <>
            {' '}
            Read it with <a href={rfcPath(open.document.id.name, 'updates')}>the changes</a> of{' '}
            <RfcLinks rfcs={inForce} />.
          </>
        )}
      </p>
      <Family open={open} />
    </>
  );
};
