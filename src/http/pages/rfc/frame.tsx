/** What every page about one RFC has: its title, its standing and the way to the other pages. */
import type { FC, PropsWithChildren } from 'hono/jsx';
import { warnings } from '../../../platform/warnings';
import { describeMetadata, metadataWarning } from '../../../queries/metadata';
import type { OpenDocument } from '../../../queries/open-document';
import { Layout } from '../layout';
import { rfcPath } from '../links';
import { Note, Outward, RfcLinks } from '../parts';
import { counted, monthAndYear, sentenceCase } from '../wording';

const TABS = [
  { label: 'Requirements', part: undefined },
  { label: 'Definitions', part: 'definitions' },
  { label: 'Dependencies', part: 'dependencies' },
  { label: 'Errata', part: 'errata' },
] as const;

const Standing: FC<{ open: OpenDocument }> = ({ open: { standing, document } }) => {
  const { name } = document.id;
  const { obsoletedBy, current, updatedBy, latestRevision, becameRfc, replacedBy } = standing;
  const later = becameRfc ?? replacedBy ?? (latestRevision === name ? undefined : latestRevision);
  return (
    <>
      {later && (
        <p class="banner danger">
          <strong>Overtaken.</strong> This draft was followed by <RfcLinks rfcs={[later]} />.
        </p>
      )}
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
  open: OpenDocument;
  tab: (typeof TABS)[number]['label'];
}

export const RfcFrame: FC<PropsWithChildren<FrameProps>> = ({ open, tab, children }) => {
  const { id } = open.document;
  const metadata = describeMetadata(open);
  const { title, date, stream } = metadata;
  const { status, verifiedErrata } = open.standing;
  return (
    <Layout title={`${id.label}: ${title} · ${tab}`}>
      <header class="rfc-head">
        <h1>
          <span class="eyebrow">{id.label}</span> {title}
        </h1>
        <ul class="facts">
          {status !== 'UNKNOWN' && <li>{sentenceCase(status)}</li>}
          {date && <li>{monthAndYear(date)}</li>}
          {stream && <li>{stream.charAt(0).toUpperCase() + stream.slice(1)} stream</li>}
          {verifiedErrata && (
            <li>
              <a href={rfcPath(id.name, 'errata')}>
                {counted(verifiedErrata, 'verified erratum', 'verified errata')}
              </a>
            </li>
          )}
          <li>
            <Outward href={id.url()}>Full text</Outward>
          </li>
        </ul>
        <Standing open={open} />
        <Note warnings={warnings(...open.warnings, metadataWarning(metadata, open))} />
      </header>
      <nav class="tabs" aria-label={id.label}>
        {TABS.map(({ label, part }) => (
          <a href={rfcPath(id.name, part)} aria-current={label === tab ? 'page' : undefined}>
            {label}
          </a>
        ))}
      </nav>
      {children}
    </Layout>
  );
};
