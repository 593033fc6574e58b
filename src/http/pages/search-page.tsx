/** /search */
import type { FC } from 'hono/jsx';
import type { Library } from '../../library/library';
import { type Findings, search } from '../../queries/search';
import { documentId } from '../../rfc/document/id';
import { readRfcNumber } from '../../rfc/document/numbers';
import { marksIn } from '../../rfc/answer/search/marks';
import { type Query, readQuery } from '../../rfc/answer/search/query';
import { searchRfcs } from '../../tools/search-rfcs';
import { readArguments } from '../../tools/support/arguments';
import { orMistake, type PageContext } from './page';
import { Layout } from './layout';
import { levelChoices, levelValue } from './levels';
import { requirementsPath, rfcPath } from './links';
import { Marked, Mistake, Note, Outward, RfcLinks, Select } from './parts';
import { respond } from './respond';
import { SearchBox } from './search-box';
import { sectionLabel, sentenceCase } from './wording';

type Fields = Partial<Record<'rfc' | 'level' | 'includeObsolete', string>>;

const RESULTS_SHOWN = 25;

const Options: FC<{ fields: Fields }> = ({ fields }) => (
  <div class="search-options">
    <div class="field">
      <label for="rfc">Within RFC</label>
      <input id="rfc" name="rfc" type="search" inputmode="numeric" value={fields.rfc} placeholder="Any" />
    </div>
    <Select
      name="level"
      label="Only requirements"
      chosen={levelValue(fields.level)}
      choices={levelChoices().map((choice) => (choice.value ? choice : { ...choice, label: 'No, all text' }))}
    />
    <label>
      <input
        type="checkbox"
        name="includeObsolete"
        value="true"
        checked={fields.includeObsolete === 'true'}
      />
      Include obsolete RFCs
    </label>
  </div>
);

interface ResultProps {
  result: Findings['results'][number];
  query: Query;
  /** All results are from one RFC, so the section is what tells them apart. */
  isWithin: boolean;
}

const Result: FC<ResultProps> = ({ result, query, isWithin }) => {
  const { rfc, title, status, obsoletedBy, section, sectionTitle, id, snippet, url } = result;
  const heading = sectionTitle && sectionTitle !== section ? ` ${sectionTitle}` : '';
  const place = section && sectionLabel(section) + heading;
  return (
    <li class="result">
      <h2>
        {isWithin && place ? (
          <Outward href={url}>{place}</Outward>
        ) : (
          <a href={rfcPath(rfc)}>{`${documentId(rfc).label}: ${title}`}</a>
        )}
      </h2>
      <ul class="facts">
        {status !== 'UNKNOWN' && <li>{sentenceCase(status)}</li>}
        {obsoletedBy && (
          <li class="replaced">
            Replaced by <RfcLinks rfcs={obsoletedBy} />
          </li>
        )}
        <li>
          {isWithin && place ? (
            <RfcLinks rfcs={[rfc]} />
          ) : (
            <Outward href={url}>{place ?? 'Full text'}</Outward>
          )}
        </li>
        {section && (
          <li>
            <a href={requirementsPath(rfc, id ? { ids: id } : { section })}>{id ?? 'Requirements there'}</a>
          </li>
        )}
      </ul>
      {snippet !== title && (
        <p class="quoted">
          <Marked text={snippet} spans={marksIn(query, snippet)} />
        </p>
      )}
    </li>
  );
};

const Results: FC<{ found: Findings; query: Query }> = ({ found: { results, within, warnings }, query }) => (
  <>
    <Note warnings={[...(within?.warnings ?? []), ...warnings]} />
    {results.length === 0 ? (
      <p class="empty">Nothing was found. Try fewer words, or other ones.</p>
    ) : (
      <ol class="entries">
        {results.map((result) => (
          <Result result={result} query={query} isWithin={within !== undefined} />
        ))}
      </ol>
    )}
  </>
);

export async function searchPage(c: PageContext, library: Library): Promise<Response> {
  const { q = '', rfc, level, includeObsolete } = c.req.query();
  const query = q.trim();
  // Within one RFC, a number is something to look for: "404".
  const named = rfc ? undefined : readRfcNumber(query);
  if (named) return c.redirect(rfcPath(named));

  const fields = { rfc, level, includeObsolete };
  const { answer: found, mistake } = query
    ? await orMistake(() =>
        search(library, readArguments(searchRfcs.input, { query, ...fields, limit: RESULTS_SHOWN })),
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
        {mistake && <Mistake message={mistake.text} />}
        {found && <Results found={found} query={readQuery(query)} />}
      </div>
    </Layout>
  );
  return respond(c, body, {
    warnings: [...(found?.within?.warnings ?? []), ...(found?.warnings ?? [])],
    problem: mistake,
  });
}
