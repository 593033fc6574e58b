/** Every section that has a quoted phrase, in the order of the series. */
import { openDocument, unlessEmpty } from '../../kit/open-document';
import { Refusal } from '../../platform/errors';
import { warning, warnings } from '../../platform/warnings';
import { defaultRules } from '../../rfc/document/document';
import { labelOf } from '../../rfc/document/id';
import { namesIn } from '../../rfc/language/terms';
import { wordsIn } from '../../rfc/language/tokens';
import { requirementChunks, sectionChunks } from '../../rfc/search/chunks';
import { placesOfPhrase } from '../../rfc/search/in-document';
import { QUOTED } from '../../rfc/search/query';
import { groupBy } from '../../rfc/support/collections';
import { findListed } from '../../store/catalog/rfcs';
import type { Library } from '../../store/library/library';
import { guardedSearch } from './guard';
import { aboutOf, type Findings, NOT_LISTED, resultOf, type Search, withinOne } from './search';
import { findPhraseRows, readChunks } from './series/chunks';
import { findAllowed, findCoverage } from './series/filters';

/** Each is read, to hold it against the very words: some 6 MB at most. */
const MAX_PASSAGES = 5000;
const TOO_COMMON = warning(
  'cut_short',
  `More than ${MAX_PASSAGES.toLocaleString('en')} passages have these words, which is the limit of an exhaustive search. Quote more words, or narrow it by rfc, level, status, stream, group or since.`,
);

export async function searchExhaustively(library: Library, asked: Search): Promise<Findings> {
  const { query, rfc, level, status, stream, group, since, includeObsolete = true } = asked;
  const [before, phrase = '', ...after] = query.split(QUOTED);
  if (wordsIn(phrase).length === 0 || wordsIn([before, ...after].join(' ')).length > 0 || asked.expect)
    throw new Refusal(
      'bad_argument',
      'With exhaustive, query is one phrase in quotation marks and nothing else, such as "\\"happy eyeballs\\"", and there is no expect.',
    );
  if (rfc) {
    const within = await openDocument(library, rfc, { needs: 'catalog' });
    const { document } = within;
    const rules = level && defaultRules(document).filter((each) => level.includes(each.level));
    const chunks = rules ? requirementChunks(document, rules) : sectionChunks(document);
    const results = placesOfPhrase(chunks, namesIn(phrase)).map((place) => resultOf(aboutOf(within), place));
    return withinOne(library.env, within, asked, results);
  }
  // All pages share one answer.
  const search = { phrase, level, status, stream, group, since, includeObsolete };
  const findings = await guardedSearch(library, search, (isListed) =>
    searchIndex(library.env, search, isListed),
  );
  if (findings.warnings.includes(TOO_COMMON)) throw new Refusal('bad_argument', TOO_COMMON.text);
  return findings;
}

async function searchIndex(
  env: Env,
  { phrase, level, includeObsolete, ...filters }: Omit<Search, 'query'> & { phrase: string },
  isListed: boolean,
): Promise<Findings> {
  const [coverage, allowed] = await Promise.all([findCoverage(env), findAllowed(env, filters)]);
  const rows = await findPhraseRows(env, wordsIn(phrase), MAX_PASSAGES + 1, allowed, level);
  if (rows.length > MAX_PASSAGES) return { results: [], coverage, warnings: [TOO_COMMON] };
  const chunks = groupBy(await readChunks(env, rows, level), ({ rfc }) => rfc);
  const listed = await findListed(env, [...chunks.keys()]);
  const results = [...chunks].flatMap(([rfc, own]) => {
    const { title = labelOf(rfc), status = 'UNKNOWN', obsoletedBy = [] } = listed.get(rfc) ?? {};
    if (!includeObsolete && obsoletedBy.length > 0) return [];
    const about = { rfc, title, status, obsoletedBy: unlessEmpty(obsoletedBy) };
    return placesOfPhrase(own, namesIn(phrase)).map((place) => resultOf(about, place));
  });
  const { fullText, documents } = coverage;
  const text = `Only the ${fullText} of ${documents} RFCs whose text is indexed were searched.`;
  return {
    results,
    coverage,
    warnings: warnings(!isListed && NOT_LISTED, fullText < documents && warning('partial_index', text)),
  };
}
