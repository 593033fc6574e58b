/** Comparisons, each computed once: the isolate's memory, then R2, then the work itself, in steps. */
import { attempt } from '../../platform/log';
import { memoryCache } from '../../platform/memory-cache';
import { admit } from '../../platform/rate-limit';
import { HOUR } from '../../platform/time';
import { VERSION } from '../../platform/version';
import { compareDocuments, type Comparison } from '../../rfc/compare/compare';
import { MODEL_VERSION } from '../../rfc/document/document';
import type { Holding, Library } from '../../store/library/library';
import { giveWay, Lease } from '../../store/library/turns';

const REMEMBERED_CHARACTERS = 3 * 1024 * 1024;
/** Some tens of milliseconds of work. */
const STEP_CHARACTERS = 60_000;

/** Later pages and other sections of a pair are answered from here. */
export const comparisonMemory = memoryCache<string, Comparison>(REMEMBERED_CHARACTERS, HOUR);

/** One comparison at a time holds its indexes in the isolate. */
const comparing = new Lease();

export async function comparisonOf(
  { env, caller }: Library,
  from: Holding,
  to: Holding[],
): Promise<Comparison> {
  const all = [from, ...to];
  const key = `comparisons/v${MODEL_VERSION}/${all.map(({ document }) => document.id.slug).join('+')}.json`;
  // Another release may compare otherwise, and a document may since have been read from another file.
  const madeFrom = [VERSION, ...all.map(({ document, size }) => `${document.format}:${size}`)].join(' ');
  const name = `${key} ${madeFrom}`;
  const remembered = comparisonMemory.get(name);
  if (remembered) return remembered;

  const stored = await attempt('read comparison', async () => {
    const object = await env.DOCUMENTS.get(key);
    const json = await object?.text();
    if (!json || object?.customMetadata?.madeFrom !== madeFrom) return undefined;
    const comparison = JSON.parse(json) as Comparison;
    const { sections, changes, sentences, origins } = comparison;
    if (![sections, changes, sentences, origins].every(Array.isArray)) throw new Error(`${key} is damaged`);
    comparisonMemory.set(name, comparison, { size: json.length });
    return comparison;
  });
  if (stored) return stored;

  // It can take as long as loading a document does.
  await admit(env, caller, 'cold');
  return comparing.hold(async (renew) => {
    const meanwhile = comparisonMemory.get(name);
    if (meanwhile) return meanwhile;
    const comparison = await compareInSteps(from, to, renew);
    const json = JSON.stringify(comparison);
    comparisonMemory.set(name, comparison, { size: json.length });
    await attempt('write comparison', () => env.DOCUMENTS.put(key, json, { customMetadata: { madeFrom } }));
    return comparison;
  });
}

function compareInSteps(from: Holding, to: Holding[], onStep: () => void): Promise<Comparison> {
  let worked = 0;
  const pace = async (characters: number): Promise<void> => {
    if ((worked += characters) < STEP_CHARACTERS) return;
    worked = 0;
    await giveWay();
    onStep();
  };
  return compareDocuments(
    from.document,
    to.map(({ document }) => document),
    pace,
  );
}
