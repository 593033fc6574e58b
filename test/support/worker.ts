/** The Worker over HTTP, and the controls that stand for time passing or an isolate being replaced. */
import { exports } from 'cloudflare:workers';
import { citedByMemory } from '../../src/library/cited-by';
import { factsMemory, metadataMemory } from '../../src/library/facts';
import { documentMemory } from '../../src/library/library';

export const ORIGIN = 'https://rfc.example';

export function request(path: string, init?: RequestInit) {
  return exports.default.fetch(new Request(new URL(path, ORIGIN), init));
}

export async function admin(route: 'prefetch' | 'refresh', body?: object) {
  const response = await request(`/admin/${route}`, {
    method: 'POST',
    headers: { Authorization: 'Bearer test-token' },
    body: JSON.stringify(body),
  });
  return response.json();
}

/** What a new isolate starts with. */
export function forgetMemory() {
  for (const memory of [documentMemory, factsMemory, metadataMemory, citedByMemory]) memory.clear();
}

/** Lets the catalogue see what was published or reported since it was filled. */
export async function refreshCatalog() {
  const report = await admin('refresh');
  factsMemory.clear();
  return report;
}
