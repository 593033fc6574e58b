/** What has become of one Internet-Draft, from the Datatracker. */
import { z } from 'zod';
import { ifAvailable } from '../../platform/availability';
import { oneLine } from '../../rfc/document/blocks';
import { type Draft, splitDraftName } from '../../rfc/document/draft';
import { readRfcNumber } from '../../rfc/document/numbers';
import { DATATRACKER, RELATED } from './datatracker';
import { fetchJson } from './request';

/** A stored answer or a clear error is better than a long wait. */
const TIMEOUT_SECONDS = 4;

// It also lists the authors with their addresses, which are not read.
const DOC_JSON = z.object({
  rev: z.string().regex(/^\d\d$/),
  state: z.string().nullish(),
  title: z.string().nullish(),
});

/** `name` has passed splitDraftName. Undefined when there is no such draft. */
export async function fetchDraft(env: Env, name: string): Promise<Draft | undefined> {
  const found = await fetchJson(env, `${DATATRACKER}/doc/${name}/doc.json`, DOC_JSON, TIMEOUT_SECONDS);
  if (!found) return undefined;
  const state = found.state || undefined;
  /** The API ignores a filter that it does not know, so the row is checked again. */
  const related = async (end: 'source' | 'target', kind: string): Promise<string | undefined> => {
    const url = `${DATATRACKER}/api/v1/doc/relateddocument/?${end}__name=${encodeURIComponent(name)}&relationship__slug=${kind}&format=json`;
    const reply = await ifAvailable(`fetch ${kind}`, () => fetchJson(env, url, RELATED, TIMEOUT_SECONDS));
    const row = reply?.objects.find((each) => each[end] === name && each.relationship === kind);
    return row?.[end === 'source' ? 'target' : 'source'];
  };
  const rfc = state === 'RFC' ? await related('source', 'became_rfc') : undefined;
  const successor = state === 'Replaced' ? await related('target', 'replaces') : undefined;
  return {
    name,
    revision: found.rev,
    state,
    title: oneLine(found.title ?? '') || undefined,
    becameRfc: readRfcNumber(rfc ?? ''),
    replacedBy: splitDraftName(successor ?? '') && successor,
  };
}
