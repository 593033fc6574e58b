/** Asks the index which RFCs hold a query's words. An RFC is listed once for each of its rows that match. */
import type { Level } from '../../../rfc/language/keywords';
import type { Query } from '../../../rfc/search/query';
import { selectRows } from '../../../store/catalog/database';
import { expressionOf, ofLevels, pairOf, spelledOut } from '../../../store/catalog/search/expressions';
import { passageTable, ROWS_PER_RFC } from '../../../store/catalog/search/schema';

type RfcLists<Name extends string> = Record<Name, number[]>;

export interface RfcsWithWords {
  terms: RfcLists<'title' | 'front' | 'outline' | 'described' | 'passages'>[];
  /** For each term and the next, as a phrase. */
  pairs: RfcLists<'front' | 'heading' | 'described'>[];
  /** For every quoted phrase together, or else every word. */
  whole: RfcLists<'passages'> | undefined;
  /** For each run of the expected sentence's words. */
  runs: RfcLists<'passages'>[];
}

/** Newest first. A word that more rows than this hold is a common one, whose RFCs the short tables find. */
const MAX_DESCRIPTIONS = 800;
export const MAX_PASSAGES = 300;
export const MAX_RUN_PASSAGES = 100;
/** How many other words may stand among those of a run. */
const RUN_SPREAD = 8;
/** More terms than this are a question, which no passage repeats whole. */
const MAX_WHOLE_TERMS = 6;

function rfcsIn(table: string, expression: string, rfc = `rowid / ${ROWS_PER_RFC}`, most?: number): string {
  const newest = most ? `ORDER BY rowid DESC LIMIT ${most}` : '';
  return `SELECT json_group_array(${rfc}) FROM (SELECT rowid FROM ${table} WHERE ${table} MATCH ${expression} ${newest})`;
}

const front = (expression: string): string => rfcsIn('front_search', expression, 'rowid');
const outline = (expression: string): string => rfcsIn('outline_search', expression);
const described = (expression: string): string =>
  rfcsIn('description_search', expression, `rowid % ${ROWS_PER_RFC}`, MAX_DESCRIPTIONS);

/** The lists for each entry of a parameter, which is an array of arrays of expressions. */
function listsFor(lists: Record<string, string>): string {
  const fields = Object.entries(lists).map(([name, select]) => `'${name}', json((${select}))`);
  return `(SELECT json_group_array(json_object(${fields.join()})) FROM json_each(?))`;
}

export async function findRfcsWithWords(
  env: Env,
  { terms, runs, expected }: Query,
  levels?: Level[],
): Promise<RfcsWithWords> {
  const [first, second] = ['(value ->> 0)', '(value ->> 1)'] as const;
  const passages = (expression: string): string =>
    rfcsIn(passageTable(levels), expression, undefined, MAX_PASSAGES);
  const sql = `SELECT ${listsFor({
    front: front(first),
    title: front(`'title: ' || ${first}`),
    outline: outline(first),
    described: described(second),
    passages: passages(second),
  })} AS terms,
    ${listsFor({ front: front(first), heading: outline(`'headings: ' || ${first}`), described: described(first) })} AS pairs,
    ${listsFor({ passages: passages(first) })} AS whole,
    ${listsFor({ passages: rfcsIn(passageTable(levels), first, undefined, MAX_RUN_PASSAGES) })} AS runs`;
  const required = terms.filter((term) => term.required).slice(0, MAX_WHOLE_TERMS);
  const all = required.length > 0 ? required : terms;
  const parameters = [
    terms.map((term) => [spelledOut(term), expressionOf(term)]),
    // Beside an expected sentence the terms are in no order. Its runs stand for their pairs.
    (expected ? [] : terms.slice(1)).map((term, at) => [pairOf(terms[at] ?? term, term)]),
    all.length > MAX_WHOLE_TERMS ? [] : [[[...all.map(expressionOf), ...ofLevels(levels)].join(' AND ')]],
    runs.map((run) => [`NEAR(${run.map(({ forms }) => `"${forms[0]?.[0]}"`).join(' ')}, ${RUN_SPREAD})`]),
  ];
  const [row] = await selectRows<Record<keyof RfcsWithWords, string>>(
    env,
    sql,
    ...parameters.map((each) => JSON.stringify(each)),
  );
  const read = <Entry>(json = '[]'): Entry[] => JSON.parse(json) as Entry[];
  return {
    terms: read(row?.terms),
    pairs: read(row?.pairs),
    runs: read(row?.runs),
    whole: read<RfcsWithWords['whole']>(row?.whole)[0],
  };
}
