/** The last step of a search: the retriever reads the best chunks of the likeliest RFCs, all in one collection. */
import type { Level } from '../../../rfc/language/keywords';
import { collect, type SectionSource } from '../../../rfc/search/passages/collection';
import { readLines } from '../../../rfc/search/passages/lines';
import { findAnswers } from '../../../rfc/search/answers';
import type { Chunk } from '../../../rfc/search/chunks';
import type { Query } from '../../../rfc/search/query';
import { snippetOf } from '../../../rfc/search/snippet';
import { groupBy } from '../../../rfc/support/collections';
import type { RfcCandidate } from './candidates';
import { readChunks } from './chunks';
import type { ScoredRfc } from './rank';

export interface SeriesMatch extends ScoredRfc {
  /** Absent when it is the RFC's title and abstract that match. */
  chunk?: Chunk;
  /** For a result at this place. Absent when none of its passages has a word of the query. */
  snippet?: (place: number) => string;
}

/** By an RFC's place so far: the likeliest are read most closely, and each further one in its best chunk. */
const CHUNKS_READ = { usual: [12, 8, 5, 3, 2, 2], expected: [8, 5, 3, 2] };
const PASSAGES_PER_CHUNK = 1.5;
/** In strength: each further result from one RFC gives way to another RFC's that is nearly as good. */
const REPEAT = 7;
/** What an RFC is behind when none of its passages is among the best. */
export const MAX_STRENGTH_BEHIND = 12;

/** For each RFC, a match for each section or requirement, best first. `rowsOf` gives the rowids of an RFC's chunks, best first. */
export async function readClosely(
  env: Env,
  query: Query,
  likeliest: ScoredRfc[],
  rowsOf: (rfc: number) => number[],
  levels?: Level[],
): Promise<Map<number, SeriesMatch[]>> {
  const rows = likeliest.flatMap(({ candidate }, place) =>
    rowsOf(candidate.rfc).slice(0, CHUNKS_READ[query.expected ? 'expected' : 'usual'][place] ?? 1),
  );
  const chunks = groupBy(await readChunks(env, rows, levels), ({ rfc }) => rfc);
  const read = likeliest.flatMap((assessed): SeriesMatch[] => {
    const own = (chunks.get(assessed.candidate.rfc) ?? []).map((chunk) => ({ ...assessed, chunk }));
    return levels ? own : [assessed, ...own];
  });
  const collection = collect(
    read.map(({ candidate, chunk }) => sourceOf(candidate, chunk)),
    likeliest[0]?.candidate.title,
  );
  const answers = findAnswers(collection, query, Math.ceil(read.length * PASSAGES_PER_CHUNK));
  const best = answers[0]?.[0].strength ?? 0;
  // A long section has several chunks.
  const bySection = groupBy(answers.flat(), ({ passage }) => {
    const { candidate, chunk } = read[passage.sectionIndex] as SeriesMatch;
    return `${candidate.rfc} ${chunk?.id ?? chunk?.section}`;
  });
  const matches = ([...bySection.values()] as typeof answers).map((answer) => {
    const match = read[answer[0].passage.sectionIndex] as SeriesMatch;
    const evidence = {
      ...match.evidence,
      passage: Math.max(answer[0].strength - best, -MAX_STRENGTH_BEHIND),
    };
    return { ...match, evidence, snippet: (place: number) => snippetOf(collection, answer, place) };
  });
  const byRfc = groupBy(matches, ({ candidate }) => candidate.rfc);
  for (const own of byRfc.values())
    own.forEach(({ evidence }, place) => (evidence.passage -= place * REPEAT));
  return byRfc;
}

function sourceOf({ title, abstract, keywords }: RfcCandidate, chunk?: Chunk): SectionSource {
  const section = {
    number: chunk?.section,
    // A requirement has to say it itself, so its section's title does not count.
    title: chunk ? (chunk.id ? '' : chunk.heading) : `${title}; ${keywords}`,
    // Whether a section is searched was settled when it was indexed.
    depth: 2,
    blocks: readLines(chunk?.text ?? (abstract || title)),
  };
  // The index keeps the document's title as the first line of a chunk's context.
  return { section, outerTitles: chunk?.context.split('\n').slice(1).filter(Boolean) ?? [] };
}
