/** /rfc/{number}/compare: what changed from a document to those that replace it, or to any others. */
import type { FC } from 'hono/jsx';
import type { Library } from '../../store/library/library';
import { compare, type Compared } from './comparison';
import type { OpenDocument } from '../../kit/open-document';
import { revisionBefore } from '../../rfc/document/draft';
import { type DocumentId, labelOf } from '../../rfc/document/id';
import { Tag } from '../../kit/pages/grades';
import { compareRfcs } from './compare-rfcs';
import { type Fields, pageAmong, readFields } from '../../kit/pages/fields';
import { type Query, rfcPath, sectionPath, withQuery } from '../../kit/pages/links';
import { orMistake, type PageContext } from '../../kit/pages/page';
import { Field, Mistake, Note, PlaceLink, RfcLinks, Select } from '../../kit/pages/parts';
import { respond } from '../../kit/pages/respond';
import { RfcFrame } from '../../kit/pages/frame';
import { sectionChoices } from '../../kit/pages/outline';
import { Pager } from '../../kit/pages/pager';
import { counted, sectionLabel } from '../../kit/pages/wording';
import { Pair } from './change';
import { pickerPage } from '../../kit/pages/picker-page';

const CHOICES = compareRfcs.input.pick({ to: true, section: true });
const PAGE_SIZE = 50;
/** A longer table of moves starts closed. */
const MAX_OPEN_MOVES = 12;

const KINDS = {
  levelChanged: { label: 'Level changed', about: undefined },
  removed: {
    label: 'Removed',
    about:
      'No requirement of the newer text is worded like these. One may live on as plain prose, or in other words.',
  },
  added: { label: 'Added', about: 'These include rules that were taken over from other RFCs.' },
  reworded: { label: 'Reworded', about: undefined },
  prose: { label: 'Other sentences', about: 'These hold no keyword.' },
};
type ChangeKind = keyof typeof KINDS;
type ListedChange = Parameters<typeof Pair>[0] & { kind: ChangeKind };

function entriesOf({ changes, prose = [] }: Compared, rule?: string): ListedChange[] {
  const all: ListedChange[] = [
    ...changes.flatMap(({ kind, ...change }) => (kind === 'unchanged' ? [] : { kind, ...change })),
    ...prose.map((change) => ({ ...change, kind: 'prose' as const })),
  ];
  return rule ? all.filter(({ before }) => before?.id === rule) : all;
}

const Moves: FC<{ open: OpenDocument; moves: Compared['sections'] }> = ({ open, moves }) => (
  <details open={moves.length <= MAX_OPEN_MOVES}>
    <summary>Where {moves.length === 1 ? 'the section' : `each of ${moves.length} sections`} went</summary>
    <dl class="entries labelled">
      {moves.map(({ from, to, notice }) => (
        <div>
          <dt>
            <a href={sectionPath(open.document.id.name, from)}>{sectionLabel(from)}</a>
          </dt>
          <dd>
            {to.map(({ rfc, section, title, unsure }) => (
              <p>
                <PlaceLink rfc={rfc} section={section} /> {title !== section && title}{' '}
                {unsure && <Tag grade="lead" />}
              </p>
            ))}
            {to.length === 0 && <p class="note">No successor was found.</p>}
            {notice && (
              <p>
                <PlaceLink {...notice} quote={notice.text} /> <span class="quoted">{notice.text}</span>
              </p>
            )}
          </dd>
        </div>
      ))}
    </dl>
  </details>
);

const Kinds: FC<{ compared: Compared; chosen?: string; linkTo(query: Query): string }> = ({
  compared,
  chosen,
  linkTo,
}) => {
  const entries = entriesOf(compared);
  const unchanged = compared.changes.filter(({ kind }) => kind === 'unchanged').length;
  return (
    <nav class="row" aria-label="Kinds of change">
      <a class="button" href={linkTo({})} aria-current={chosen ? undefined : 'true'}>
        All changes ({entries.length})
      </a>
      {[...Map.groupBy(entries, ({ kind }) => kind)].map(([kind, own]) => (
        <a class="button" href={linkTo({ kind })} aria-current={kind === chosen ? 'true' : undefined}>
          {KINDS[kind].label} ({own.length})
        </a>
      ))}
      <span class="note">{counted(unchanged, 'requirement')} unchanged</span>
    </nav>
  );
};

/** A draft is mostly held against what it revises, and that is the older of the two. */
async function isOlder(
  library: Library,
  other: DocumentId,
  { document, standing }: OpenDocument,
): Promise<boolean> {
  const { draft } = document.id;
  if (!draft || other.name === standing.becameRfc) return false;
  if (other.draft?.name === draft.name) return (other.draft.revision ?? 'latest') < (draft.revision ?? '');
  const { date } = (await library.get(other)).document.front;
  return standing.revises?.includes(other.rfc ?? 0) || Boolean(date && date < (document.front.date ?? ''));
}

export async function comparePage(c: PageContext, open: OpenDocument, library: Library): Promise<Response> {
  const { document, standing } = open;
  const { to, section, kind, rule, page }: Fields = c.req.query();
  const isLastRevision = (standing.latestRevision ?? document.id.name) === document.id.name;
  const isFollowed = standing.obsoletedBy ?? standing.becameRfc ?? standing.replacedBy ?? !isLastRevision;
  const [other, ...more] = CHOICES.safeParse({ to }).data?.to ?? [];
  if (other && more.length === 0 && (await isOlder(library, other, open)))
    return c.redirect(withQuery(rfcPath(other.name, 'compare'), { to: document.id.name }));
  const { answer, mistake } =
    to || isFollowed
      ? await orMistake(async () => {
          const compared = await compare(library, open, readFields(CHOICES, { to, section }));
          const entries = entriesOf(compared, rule).filter((entry) => !kind || entry.kind === kind);
          return { compared, list: pageAmong(entries, page, PAGE_SIZE) };
        })
      : {};
  const path = rfcPath(document.id.name, 'compare');
  const linkTo = (query: Query): string => `${withQuery(path, { to, section, ...query })}#tabs`;
  // The headings say what "removed" and "added" mean.
  const notes = answer?.compared.warnings.filter(({ code }) => code !== 'paired_by_wording') ?? [];
  const before = document.id.draft && revisionBefore(document.id.draft);
  const earlier = [...(open.facts.entry?.obsoletes ?? standing.revises ?? []), ...(before ? [before] : [])];
  const body = (
    <RfcFrame open={open} tab="Compare">
      <div class="flow">
        <h2>
          {answer ? [`From ${document.id.label} to `, <RfcLinks rfcs={answer.compared.to} />] : 'Compare'}
        </h2>
        <form class="fields" action={`${path}#tabs`} autocomplete="off">
          <Field
            name="to"
            label="Compare with"
            value={to}
            placeholder={isFollowed ? 'Those that replace it' : 'RFC numbers or drafts'}
          />
          <Select name="section" label="Section" chosen={section} choices={sectionChoices(document)} />
          <button>Compare</button>
        </form>
        <Mistake message={mistake?.text} />
        {!answer && !mistake && (
          <p class="empty">
            Nothing is known to replace {document.id.label}. Name a document to compare it with.
          </p>
        )}
        {earlier.length > 0 && !answer && (
          <p class="row">
            {earlier.map((rfc) => (
              <a class="button" href={withQuery(rfcPath(rfc, 'compare'), { to: document.id.name })}>
                What changed since {labelOf(rfc)}
              </a>
            ))}
          </p>
        )}
        {answer && (
          <>
            <Note warnings={notes} />
            <Moves open={open} moves={answer.compared.sections} />
            <Kinds compared={answer.compared} chosen={kind ?? rule} linkTo={linkTo} />
            {answer.list.items.length === 0 && (
              <p class="empty">{rule ? `No change to ${rule} was found.` : 'No change was found here.'}</p>
            )}
            {[...Map.groupBy(answer.list.items, (entry) => entry.kind)].map(([each, own]) => (
              <>
                <h3 class="section-heading">{KINDS[each].label}</h3>
                {KINDS[each].about && <p class="note">{KINDS[each].about}</p>}
                <ol class="entries">
                  {own.map((entry) => (
                    <Pair {...entry} />
                  ))}
                </ol>
              </>
            ))}
            <Pager {...answer.list} linkTo={(page) => linkTo({ kind, page })} />
            {!section && (
              <p class="note">Choose a section to see its changed sentences without a keyword too.</p>
            )}
          </>
        )}
      </div>
    </RfcFrame>
  );
  return respond(c, body, { warnings: [...open.warnings, ...notes], problem: mistake });
}

export const comparePicker = pickerPage('compare', {
  title: 'Compare two documents',
  about: 'Where each section went, and which requirements changed, with the differing words marked.',
  label: 'Older RFC or draft',
  more: { name: 'to', label: 'Newer documents', placeholder: 'Those that replace it' },
  examples: [
    ['HTTP/2, old and new', rfcPath(7540, 'compare')],
    ['TCP, old and new', rfcPath(793, 'compare')],
  ],
});
