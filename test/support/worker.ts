/** The Worker over HTTP, and the controls that stand for time passing or an isolate being replaced. */
import { createExecutionContext } from 'cloudflare:test';
import { env } from 'cloudflare:workers';
import { onTestFinished } from 'vitest';
import worker from '../../src';
import { clearMemoryCaches } from '../../src/platform/memory-cache';
import { factsMemory } from '../../src/store/library/facts';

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
export const forgetMemory = clearMemoryCaches;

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
