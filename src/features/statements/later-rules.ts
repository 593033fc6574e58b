/** What the RFCs that update a document say about a statement. */
import { findUpdaters } from '../../store/catalog/updates';
import type { Library } from '../../store/library/library';
import { MemoryCache } from '../../platform/memory-cache';
import { ifAvailable } from '../../platform/availability';
import { HOUR, SECOND } from '../../platform/time';
import { type BearingRule, LaterRules } from '../../rfc/statements/later-rules';
import type { OpenDocument } from '../../kit/open-document';
import { updatesIn } from '../updates/updates';

/** A query takes milliseconds, unless D1 is busy with others. */
const QUERY_TIMEOUT = 3 * SECOND;

const laterRulesMemory = new MemoryCache<string, LaterRules>(HOUR);

/** `sections` are where the document itself speaks of the statement, best first. Undefined when D1 fails. */
export async function laterRulesOn(
  { env }: Library,
  open: OpenDocument,
  statement: string,
  sections: string[],
): Promise<BearingRule[] | undefined> {
  const { rfc } = open.document.id;
  const updaters = open.facts.updaters?.filter(({ updates }) => updates) ?? [];
  if (!rfc || updaters.length === 0) return [];
  const key = [rfc, ...updaters.map((each) => each.rfc)].join();
  let rules = laterRulesMemory.get(key);
  if (!rules) {
    const sources = updaters.map((each) => each.rfc);
    const withRules = updaters.every((each) => each.rules)
      ? updaters
      : await ifAvailable('read later rules', () => findUpdaters(env, rfc, sources, true), QUERY_TIMEOUT);
    if (!withRules) return undefined;
    const found = withRules.flatMap((each) => (each.rules ?? []).map((rule) => ({ rfc: each.rfc, ...rule })));
    rules = new LaterRules(found, updaters, updatesIn(open.facts));
    laterRulesMemory.set(key, rules, { size: found.reduce((sum, { text }) => sum + text.length, 1) });
  }
  return rules.bearingOn(statement, sections);
}
