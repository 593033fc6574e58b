/** /search */
import type { FC } from 'hono/jsx';
import { STATUSES } from './series/filters';
import type { Library } from '../../store/library/library';
import type { Findings } from './search';
import { searchWithDrafts } from './drafts';
import { readDraftName } from '../../rfc/document/draft';
import { STREAMS } from '../../rfc/document/model';
import { documentId } from '../../rfc/document/id';
import { readRfcNumber } from '../../rfc/document/numbers';
import { marksIn } from '../../rfc/search/marks';
import { type Query, readQuery } from '../../rfc/search/query';
import { searchRfcs } from './search-rfcs';
import { type Fields, readFields } from '../../kit/pages/fields';
import { orMistake, type PageContext } from '../../kit/pages/page';
import { Layout } from '../../kit/pages/layout';
import { levelChoices, levelValue } from '../../kit/pages/levels';
import { requirementsPath, rfcPath, rulePath, sectionPath } from '../../kit/pages/links';
import { Field, Marked, Mistake, Note, RfcLinks, Select } from '../../kit/pages/parts';
import { respond } from '../../kit/pages/respond';
import { SearchBox } from '../../kit/pages/search-box';
import { sectionLabel, sentenceCase } from '../../kit/pages/wording';

const RESULTS_SHOWN = 25;
const NUMBER = /^(?:rfc ?)?(\d+)$/i;

const Tick: FC<{ name: string; label: string; fields: Fields }> = ({ name, label, fields }) => (
  <label>
    <input type="checkbox" name={name} value="true" checked={fields[name] === 'true'} />
    {label}
  </label>
);

const Options: FC<{ fields: Fields }> = ({ fields }) => (
  <>
    <div class="search-options">
      <Field name="rfc" label="Within RFC or draft" value={fields.rfc} placeholder="Any" />
      <Select
        name="level"
        label="Only requirements"
        chosen={levelValue(fields.level)}
        choices={levelChoices().map((choice) =>
          choice.value ? choice : { ...choice, label: 'No, all text' },
        )}
      />
      <Tick name="includeObsolete" label="Include obsolete RFCs" fields={fields} />
      <Tick name="includeDrafts" label="Include drafts" fields={fields} />
    </div>
    <details
      class="more-options"
      open={[fields.status, fields.stream, fields.group, fields.since].some(Boolean)}
    >
      <summary>More filters</summary>
      <div class="search-options">
        <Select
          name="status"
          label="Status"
          chosen={fields.status}
          choices={[
            { value: '', label: 'Any' },
            ...STATUSES.map((value) => ({ value, label: sentenceCase(value) })),
          ]}
        />
        <Select
          name="stream"
          label="Stream"
          chosen={fields.stream}
          choices={[{ value: '', label: 'Any' }, ...STREAMS.map((value) => ({ value, label: value }))]}
        />
        <Field name="group" label="Working group" value={fields.group} placeholder="Any" />
        <Field name="since" label="From the year" value={fields.since} placeholder="Any" />
      </div>
    </details>
  </>
);

interface ResultProps {
  result: Findings['results'][number];
  query: Query;
  /** As they were typed. */
  words: string;
  /** All results are from one RFC, so the section is what tells them apart. */
  isWithin: boolean;
}

const Result: FC<ResultProps> = ({ result, query, words, isWithin }) => {
  const { rfc, title, status, state, obsoletedBy, section, sectionTitle, id, snippet } = result;
  const heading = sectionTitle && sectionTitle !== section ? ` ${sectionTitle}` : '';
  const place = section && sectionLabel(section) + heading;
  const passage = id
    ? rulePath(rfc, id, words)
    : sectionPath(rfc, section ?? '', snippet === title ? {} : { quote: snippet, q: words });
  return (
    <li class="result">
      <h2>
        <a href={passage}>{isWithin && place ? place : `${documentId(rfc).label}: ${title}`}</a>
      </h2>
      <ul class="facts">
        {status !== 'UNKNOWN' && <li>{sentenceCase(status)}</li>}
        {state && <li>{state}</li>}
        {result.updatedBy && (
          <li class="replaced">
            A rule here is no longer in force, by <RfcLinks rfcs={result.updatedBy.map((by) => by.rfc)} />
          </li>
        )}
        {obsoletedBy && (
          <li class="replaced">
            Replaced by <RfcLinks rfcs={obsoletedBy} />
          </li>
        )}
        {place && <li>{isWithin ? <RfcLinks rfcs={[rfc]} /> : <a href={passage}>{place}</a>}</li>}
        <li>
          <a href={requirementsPath(rfc, id ? { ids: id } : { section })}>
            {id ?? (section ? 'Requirements there' : 'Requirements')}
          </a>
        </li>
      </ul>
      {snippet !== title && (
        <p class="quoted">
          <Marked text={snippet} spans={marksIn(query, snippet)} />
        </p>
      )}
    </li>
  );
};

const Results: FC<{ found: Findings; words: string }> = ({ found: { results, within, warnings }, words }) => (
  <>
    <Note warnings={[...(within?.warnings ?? []), ...warnings]} />
    {results.length === 0 ? (
      !warnings.some(({ code }) => code === 'index_not_loaded') && (
        <p class="empty">Nothing was found. Try fewer words, or other ones.</p>
      )
    ) : (
      <ol class="entries">
        {results.map((result) => (
          <Result result={result} query={readQuery(words)} words={words} isWithin={within !== undefined} />
        ))}
      </ol>
    )}
  </>
);

export async function searchPage(c: PageContext, library: Library): Promise<Response> {
  const { q = '', rfc, level, includeObsolete, includeDrafts, status, stream, group, since } = c.req.query();
  const query = q.trim();
  // Within one RFC, a number is something to look for: "404".
  const named = rfc ? undefined : readRfcNumber(query);
  if (named) return c.redirect(rfcPath(named));

  const number = rfc ? undefined : NUMBER.exec(query)?.[1];
  const draft = rfc ? undefined : readDraftName(query);
  const fields = { rfc, level, includeObsolete, includeDrafts, status, stream, group, since };
  const { answer: found, mistake } = query
    ? await orMistake(
        () =>
          searchWithDrafts(library, readFields(searchRfcs.input, { query, ...fields, limit: RESULTS_SHOWN })),
        'no_such_rfc',
        'no_such_draft',
      )
    : {};
  const body = (
    <Layout title={found ? `${query} · Search` : 'Search'} hasSearch>
      <div class="column search-page">
        <h1>Search</h1>
        <SearchBox query={query}>
          <Options fields={fields} />
        </SearchBox>
        {!query && (
          <p class="note">
            Type plain words, a "quoted phrase", or a name such as BCP 14. A number opens that RFC.
          </p>
        )}
        {number && (
          <p class="banner caution">There is no RFC {number}, so the number was looked for in the text.</p>
        )}
        {draft && (
          <p class="banner quiet">
            Open the draft <a href={rfcPath(draft, 'text')}>{draft}</a>.
          </p>
        )}
        {mistake && <Mistake message={mistake.text} />}
        {found && <Results found={found} words={query} />}
      </div>
    </Layout>
  );
  return respond(c, body, {
    warnings: [...(found?.within?.warnings ?? []), ...(found?.warnings ?? [])],
    problem: mistake,
  });
}
