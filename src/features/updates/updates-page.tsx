/** /rfc/{number}/updates: what later RFCs change, in the order of the sections that they change. */
import type { FC } from 'hono/jsx';
import type { OpenDocument } from '../../kit/open-document';
import { sectionScope } from '../../kit/sections';
import { type LaterUpdate, selectUpdates, unreadUpdates } from './updates';
import { labelOf } from '../../rfc/document/id';
import type { Section } from '../../rfc/document/model';
import { sectionName } from '../../rfc/document/sections';
import { pageAmong, type Paging } from '../../kit/pages/fields';
import { rfcPath, rulePath, sectionPath, withQuery } from '../../kit/pages/links';
import { orMistake, type PageContext } from '../../kit/pages/page';
import { Mistake, Note, RfcLinks, Select } from '../../kit/pages/parts';
import { pickerPage } from '../../kit/pages/picker-page';
import { respond } from '../../kit/pages/respond';
import { counted, headingOf } from '../../kit/pages/wording';
import { RfcFrame } from '../../kit/pages/frame';
import { sectionChoices } from '../../kit/pages/outline';
import { Pager } from '../../kit/pages/pager';
import { UpdateCard } from './update-card';

const PAGE_SIZE = 40;

interface SectionUpdate {
  update: LaterUpdate;
  /** Absent for a change that could not be placed. */
  section?: Section;
}

function selectEntries(
  open: OpenDocument,
  { section, by, page }: Record<string, string>,
): Paging & { items: SectionUpdate[] } {
  const { document } = open;
  const inScope = sectionScope(document, section || undefined);
  const updates = selectUpdates(open).filter(({ rfc }) => !by || String(rfc) === by);
  const placed = document.sections.flatMap((each, index) =>
    updates
      .filter(({ affects }) => inScope(index) && affects.includes(sectionName(each)))
      .map((update) => ({ update, section: each })),
  );
  const unplaced = updates
    .filter(({ affects }) => !section && affects.length === 0)
    .map((update) => ({ update }));
  return pageAmong<SectionUpdate>([...placed, ...unplaced], page, PAGE_SIZE);
}

const Entries: FC<{ open: OpenDocument; entries: SectionUpdate[] }> = ({ open, entries }) => {
  const rfc = open.document.id.name;
  return (
    <>
      {[...Map.groupBy(entries, ({ section }) => section)].map(([section, own]) => (
        <>
          <h3 class="section-heading">
            {section ? (
              <a href={sectionPath(rfc, sectionName(section))}>{headingOf(section)}</a>
            ) : (
              'Not placed in any section'
            )}
          </h3>
          {own.map(({ update }) => (
            <UpdateCard update={update}>
              {update.requirementIds.map((id) => (
                <a href={rulePath(rfc, id)}>{id}</a>
              ))}
            </UpdateCard>
          ))}
        </>
      ))}
    </>
  );
};

export async function updatesPage(c: PageContext, open: OpenDocument): Promise<Response> {
  const { document, facts } = open;
  const { section, by } = c.req.query();
  const { answer: list, mistake } = await orMistake(() => selectEntries(open, c.req.query()));
  const updaters = facts.updaters ?? [];
  const isKnown = facts.updaters && !facts.isSuccessionUnknown;
  const [harmless = [], silent = []] = [true, false].map((reviewed) =>
    updaters
      .filter(({ updates, isReviewed }) => updates?.length === 0 && isReviewed === reviewed)
      .map(({ rfc }) => rfc),
  );
  const gaps = unreadUpdates(open);
  const path = rfcPath(document.id.name, 'updates');
  const body = (
    <RfcFrame open={open} tab="Updates">
      <div class="reading">
        <h2>What later RFCs change</h2>
        <Note warnings={gaps} />
        {updaters.length === 0 ? (
          <p class="empty">
            {isKnown
              ? `No RFC updates ${document.id.label}.`
              : 'Which RFCs update this one is not known yet.'}
          </p>
        ) : (
          <>
            <form class="fields" action={`${path}#tabs`} autocomplete="off">
              <Select
                name="by"
                label="Later RFC"
                chosen={by}
                choices={[
                  { value: '', label: `All (${counted(updaters.length, 'RFC')})` },
                  ...updaters.map(({ rfc, title }) => ({
                    value: String(rfc),
                    label: `${labelOf(rfc)}: ${title}`,
                  })),
                ]}
              />
              <Select name="section" label="Section" chosen={section} choices={sectionChoices(document)} />
              <button>Filter</button>
            </form>
            {harmless.length > 0 && (
              <p class="note">
                These were reviewed, and change no rule: <RfcLinks rfcs={harmless} />.
              </p>
            )}
            {silent.length > 0 && (
              <p class="note">
                No passage was found that says what these change, so read them whole:{' '}
                <RfcLinks rfcs={silent} />.
              </p>
            )}
            {list?.items.length === 0 && open.isComplete && <p class="empty">No change was found here.</p>}
          </>
        )}
        <Mistake message={mistake?.text} />
        {list && <Entries open={open} entries={list.items} />}
        {list && <Pager {...list} linkTo={(page) => withQuery(path, { by, section, page })} />}
      </div>
    </RfcFrame>
  );
  return respond(c, body, { warnings: [...open.warnings, ...gaps], problem: mistake });
}

export const updatesPicker = pickerPage('updates', {
  title: 'See what later RFCs changed',
  about: 'An RFC is never edited. Read what later ones say of it, beside the sections that they change.',
  label: 'RFC',
  examples: [
    ['OAuth 2.0', rfcPath(6749, 'updates')],
    ['DNS', rfcPath(1035, 'updates')],
  ],
});
