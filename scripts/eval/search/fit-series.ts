/** Fits the weights of an RFC's evidence, on the choices that each step of a search has to make. */
import { join } from 'node:path';
import { Miniflare } from 'miniflare';
import { findCoverage } from '../../../src/features/search/series/filters';
import { searchSeries } from '../../../src/features/search/series/search';
import { EVIDENCE } from '../../../src/features/search/series/weights';
import { readQuery } from '../../../src/rfc/search/query';
import { type Example, fit } from '../retrieval/fit';

export interface Labelled {
  query: string;
  /** Any of these is right. */
  rfcs: number[];
}

/** The last step decides the order. The others only have to keep the right RFC in. */
const STEP_WEIGHTS = [0.3, 0.3, 1];

/** On the D1 of a cache directory that no server is using. */
export async function fitOnStore(cacheDir: string, cases: Labelled[]): Promise<void> {
  const miniflare = new Miniflare({
    modules: true,
    script: 'export default {}',
    cf: false,
    defaultPersistRoot: join(cacheDir, 'store'),
    d1Databases: ['CATALOG'],
  });
  try {
    await fitSeries(await miniflare.getBindings<Env>(), cases);
  } finally {
    await miniflare.dispose();
  }
}

export async function fitSeries(env: Env, cases: Labelled[]): Promise<void> {
  const coverage = await findCoverage(env);
  const examples: Example[] = [];
  for (const { query, rfcs } of cases) {
    const search = { query: readQuery(query), named: [], includeObsolete: false, limit: 10 };
    const { steps } = await searchSeries(env, search, coverage);
    for (const [step, choices] of steps.entries()) {
      examples.push({
        weight: STEP_WEIGHTS[step] ?? 0,
        candidates: choices.map(({ candidate, evidence }) => ({
          evidence,
          isRight: rfcs.includes(candidate.rfc),
        })),
      });
    }
  }
  console.log(
    fit(
      Object.keys(EVIDENCE).filter((kind) => kind !== 'expectedRun'),
      examples,
      { rounds: 150, step: 0.2, shrinkage: 0.1, least: 0 },
    ),
  );
}
