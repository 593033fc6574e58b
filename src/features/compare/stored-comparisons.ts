/** Comparisons, each computed once: the isolate's memory, then R2, then the work itself, in steps. */
import { ifAvailable } from '../../platform/availability';
import { giveWay, Lease } from '../../platform/lease';
import { MemoryCache } from '../../platform/memory-cache';
import { enforceRateLimit } from '../../platform/rate-limit';
import { HOUR } from '../../platform/time';
import { VERSION } from '../../platform/version';
import { compareDocuments, type Comparison } from '../../rfc/compare/compare';
import { MODEL_VERSION } from '../../rfc/document/document';
import type { LoadedDocument, Library } from '../../store/library/library';

const PARTS = ['sections', 'clearMoves', 'changes', 'sentences', 'origins'] as const;
/** Some tens of milliseconds of work. */
const STEP_CHARACTERS = 60_000;

/** Later pages and other sections of a pair are answered from here. */
const cache = new MemoryCache<string, Comparison>(HOUR);
/** One comparison at a time holds its indexes in the isolate. */
const comparing = new Lease();

export async function comparisonOf(
  { env, caller }: Library,
  from: LoadedDocument,
  to: LoadedDocument[],
): Promise<Comparison> {
  const all = [from, ...to];
  const key = `comparisons/v${MODEL_VERSION}/${all.map(({ document }) => document.id.slug).join('+')}.json`;
  // Another release may compare otherwise, and a document may since have been read from another file.
  const madeFrom = [VERSION, ...all.map(({ document, size }) => `${document.format}:${size}`)].join(' ');
  const name = `${key} ${madeFrom}`;
  const read = async (): Promise<Comparison | undefined> => {
    const object = await env.DOCUMENTS.get(key);
    const json = await object?.text();
    if (!json || object?.customMetadata?.madeFrom !== madeFrom) return undefined;
    const stored = JSON.parse(json) as Comparison | null;
    if (!stored || !PARTS.every((part) => Array.isArray(stored[part]))) throw new Error(`${key} is damaged`);
    cache.set(name, stored, { size: json.length });
    return stored;
  };
  const compute = async (renew: () => void): Promise<Comparison> => {
    let worked = 0;
    const successors = to.map(({ document }) => document);
    const comparison = await compareDocuments(from.document, successors, async (characters) => {
      if ((worked += characters) < STEP_CHARACTERS) return;
      worked = 0;
      await giveWay();
      renew();
    });
    const json = JSON.stringify(comparison);
    cache.set(name, comparison, { size: json.length });
    await ifAvailable('write comparison', () =>
      env.DOCUMENTS.put(key, json, { customMetadata: { madeFrom } }),
    );
    return comparison;
  };

  const known = cache.get(name) ?? (await ifAvailable('read comparison', read));
  if (known) return known;
  // It can take as long as loading a document does.
  await enforceRateLimit(env, caller, 'cold');
  return comparing.hold(async (renew) => cache.get(name) ?? compute(renew));
}
