/** What every page about one RFC has: its title, its standing and the way to the other pages. */
import type { FC, PropsWithChildren } from 'hono/jsx';
import { documentId } from '../../../rfc/document/id';
import type { getRfcStructure } from '../../../tools/get-rfc-structure';
import type { Reply } from '../ask';
import { Layout } from '../layout';
import { rfcPath } from '../links';
import { Note, Outward, RfcLinks } from '../parts';
import { counted, monthAndYear, sentenceCase } from '../wording';

export type Structure = Reply<typeof getRfcStructure>;

const TABS = [
  { label: 'Requirements', part: undefined },
  { label: 'Definitions', part: 'definitions' },
  { label: 'Dependencies', part: 'dependencies' },
  { label: 'Errata', part: 'errata' },
] as const;

const Standing: FC<{ standing: Structure['_standing'] }> = ({ standing }) => {
  const { obsoletedBy, current, updatedBy } = standing;
  return (
    <>
      {obsoletedBy && (
        <p class="banner danger">
          <strong>Obsolete.</strong> Replaced by <RfcLinks rfcs={obsoletedBy} />.
          {current?.some((rfc) => !obsoletedBy.includes(rfc)) && (
            <>
              {' '}
              Current today: <RfcLinks rfcs={current} />.
            </>
          )}
        </p>
      )}
      {updatedBy && (
        <p class="banner caution">
          <strong>Updated</strong> by <RfcLinks rfcs={updatedBy} />. Some of its rules may have changed there.
        </p>
      )}
    </>
  );
};

interface FrameProps {
  structure: Structure;
  tab: (typeof TABS)[number]['label'];
}

export const RfcFrame: FC<PropsWithChildren<FrameProps>> = ({ structure, tab, children }) => {
  const { number, title, date, stream } = structure.metadata;
  const { status, verifiedErrata } = structure._standing;
  return (
    <Layout title={`RFC ${number}: ${title} · ${tab}`}>
      <header class="rfc-head">
        <h1>
          <span class="eyebrow">RFC {number}</span> {title}
        </h1>
        <ul class="facts">
          {status !== 'UNKNOWN' && <li>{sentenceCase(status)}</li>}
          {date && <li>{monthAndYear(date)}</li>}
          {stream && <li>{stream.charAt(0).toUpperCase() + stream.slice(1)} stream</li>}
          {verifiedErrata && (
            <li>
              <a href={rfcPath(number, 'errata')}>
                {counted(verifiedErrata, 'verified erratum', 'verified errata')}
              </a>
            </li>
          )}
          <li>
            <Outward href={documentId(number).url()}>Full text</Outward>
          </li>
        </ul>
        <Standing standing={structure._standing} />
        <Note note={structure._sourceNote} />
      </header>
      <nav class="tabs" aria-label={`RFC ${number}`}>
        {TABS.map(({ label, part }) => (
          <a href={rfcPath(number, part)} aria-current={label === tab ? 'page' : undefined}>
            {label}
          </a>
        ))}
      </nav>
      {children}
    </Layout>
  );
};
