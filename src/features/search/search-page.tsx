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
import { readQuery } from '../../rfc/search/query';
import { searchRfcs } from './search-rfcs';
import { type Fields, readFields } from '../../kit/pages/fields';
import { orMistake, type PageContext } from '../../kit/pages/page';
import { Tag } from '../../kit/pages/grades';
import { ColumnPage } from '../../kit/pages/layout';
import { levelChoices, levelValue } from '../../kit/pages/levels';
import { requirementsPath, rfcPath, rulePath, sectionPath } from '../../kit/pages/links';
import {
  Facts,
  Field,
  Marked,
  Mistake,
  Note,
  Replaced,
  RfcLinks,
  Select,
  Verdict,
} from '../../kit/pages/parts';
import { respond } from '../../kit/pages/respond';
import { SearchBox } from '../../kit/pages/search-box';
import { counted, sectionLabel, sentenceCase } from '../../kit/pages/wording';

const RESULTS_SHOWN = 25;
const NUMBER = /^(?:rfc ?)?(\d+)$/i;

const Tick: FC<{ name: string; label: string; fields: Fields }> = ({ name, label, fields }) => (
  <label class="row">
    <input type="checkbox" name={name} value="true" checked={fields[name] === 'true'} />
    {label}
  </label>
);

/** They start closed, so that a phone has room for the results. */
const Options: FC<{ fields: Fields; isOpen: boolean }> = ({ fields, isOpen }) => (
  <details class="context" open={isOpen}>
    <summary>Filters ({Object.values(fields).filter(Boolean).length || 'none'} set)</summary>
    <div class="fields">
      <Field name="rfc" label="Within RFC or draft" value={fields.rfc} placeholder="Any" />
      <Select
        name="level"
        label="Only requirements"
        chosen={levelValue(fields.level)}
        choices={levelChoices().map((choice) =>
          choice.value ? choice : { ...choice, label: 'No, all text' },
        )}
      />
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
      <Tick name="includeObsolete" label="Include obsolete RFCs" fields={fields} />
      <Tick name="includeDrafts" label="Include drafts" fields={fields} />
    </div>
  </details>
);

interface ResultProps {
  result: Findings['results'][number];
  /** As they were typed. */
  words: string;
  /** All results are from one RFC, so the section is what tells them apart. */
  isWithin: boolean;
}

const Result: FC<ResultProps> = ({ result, words, isWithin }) => {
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
      <Facts>
        {status !== 'UNKNOWN' && sentenceCase(status)}
        {state}
        {result.updatedBy && (
          <span class="replaced">
            A rule here is no longer in force, by <RfcLinks rfcs={result.updatedBy.map((by) => by.rfc)} />
          </span>
        )}
        {obsoletedBy && <Replaced by={obsoletedBy} />}
        {place && (isWithin ? <RfcLinks rfcs={[rfc]} /> : <a href={passage}>{place}</a>)}
        <a href={requirementsPath(rfc, id ? { ids: id } : { section })}>
          {id ?? (section ? 'Requirements there' : 'Requirements')}
        </a>
      </Facts>
      {snippet !== title && (
        <p class="quoted">
          <Marked text={snippet} spans={marksIn(readQuery(words), snippet)} />
        </p>
      )}
    </li>
  );
};

const Results: FC<{ found: Findings; words: string }> = ({ found: { results, within, warnings }, words }) => (
  <>
    <Verdict tone="quiet">
      {results.length > 0 ? (
        <Tag grade="lead">{counted(results.length, 'lead')}, the likeliest first</Tag>
      ) : (
        !warnings.some(({ code }) => code === 'index_not_loaded') &&
        'Nothing was found. Try fewer words, or other ones.'
      )}
      <Note warnings={[...(within?.warnings ?? []), ...warnings]} />
    </Verdict>
    <ol class="entries">
      {results.map((result) => (
        <Result result={result} words={words} isWithin={within !== undefined} />
      ))}
    </ol>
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
    <ColumnPage
      title={found ? `${query} · Search` : 'Search'}
      heading="Search"
      hasSearch
      about='Plain words, a "quoted phrase", or a name such as BCP 14. A number opens that RFC.'
    >
      <SearchBox query={query}>
        <Options fields={fields} isOpen={!found} />
      </SearchBox>
      {number && (
        <p class="banner caution">There is no RFC {number}, so the number was looked for in the text.</p>
      )}
      {draft && (
        <p class="banner quiet">
          Open the draft <a href={rfcPath(draft, 'text')}>{draft}</a>.
        </p>
      )}
      <Mistake message={mistake?.text} />
      {found && <Results found={found} words={query} />}
    </ColumnPage>
  );
  return respond(c, body, {
    warnings: [...(found?.within?.warnings ?? []), ...(found?.warnings ?? [])],
    problem: mistake,
  });
}
