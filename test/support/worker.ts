/** The Worker over HTTP, and the controls that stand for time passing or an isolate being replaced. */
import { createExecutionContext } from 'cloudflare:test';
import { env } from 'cloudflare:workers';
import { onTestFinished } from 'vitest';
import worker from '../../src';
import { directoryMemory } from '../../src/store/catalog/registries/directory';
import { citedByMemory } from '../../src/features/references/cited-by';
import { comparisonMemory } from '../../src/features/compare/kept-comparisons';
import { successorMemory } from '../../src/store/library/current-rfcs';
import { draftMemory } from '../../src/store/library/drafts';
import { metadataMemory } from '../../src/store/library/facts';
import { factsMemory } from '../../src/store/library/facts-memory';
import { documentMemory } from '../../src/store/library/library';
import { laterRulesMemory } from '../../src/features/statements/later-rules';
import { searchMemory } from '../../src/store/catalog/search/memory';
import { attemptMemory } from '../../src/features/registries/loading';
import { registryAnswerMemory } from '../../src/features/registries/registry';

export const ORIGIN = 'https://rfc.example';

/** Not through `exports.default`: the pool adds a Proxy to that for every request, and each is slower than the last. */
export async function request(path: string, init?: RequestInit) {
  return worker.fetch(new Request(new URL(path, ORIGIN), init), env, createExecutionContext());
}

export async function admin(route: string, body?: object) {
  const response = await request(`/admin/${route}`, {
    method: 'POST',
    headers: { Authorization: 'Bearer test-token' },
    body: JSON.stringify(body),
  });
  return response.json();
}

/** What a new isolate starts with. */
export function forgetMemory() {
  for (const memory of [
    documentMemory,
    factsMemory,
    metadataMemory,
    citedByMemory,
    comparisonMemory,
    draftMemory,
    laterRulesMemory,
    searchMemory,
    directoryMemory,
    attemptMemory,
    successorMemory,
    registryAnswerMemory,
  ])
    memory.clear();
}

/** Lets the catalogue see what was published or reported since it was filled. */
export async function refreshCatalog() {
  const report = await admin('refresh');
  factsMemory.clear();
  return report;
}

/** Sets variables or bindings for the rest of the test. */
export function withVariables(variables: object) {
  const before = Object.fromEntries(Object.keys(variables).map((name) => [name, env[name]]));
  Object.assign(env, variables);
  onTestFinished(() => void Object.assign(env, before));
}
