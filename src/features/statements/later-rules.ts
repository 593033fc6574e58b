/** What the RFCs that update a document say about a statement. */
import { z } from 'zod';
import { findLaterRules } from '../../store/catalog/updates';
import type { Library } from '../../store/library/library';
import { memoryCache } from '../../platform/memory-cache';
import { attemptBriefly } from '../../platform/patience';
import { HOUR } from '../../platform/time';
import { type BearingRule, LaterRules } from '../../rfc/statements/later-rules';
import { LEVELS } from '../../rfc/language/keywords';
import type { OpenDocument } from '../../kit/open-document';
import { updatesOf } from '../updates/updates';

/** As text; their index takes a few times that. */
const REMEMBERED_CHARACTERS = 1536 * 1024;

export const LATER_RULE = z.object({
  rfc: z.number(),
  id: z.string().optional(),
  level: z.enum(LEVELS).optional(),
  text: z.string(),
  section: z.string(),
  url: z.string(),
});

export function describeLaterRule({
  rfc,
  id,
  level,
  text,
  section,
  url,
}: BearingRule): z.infer<typeof LATER_RULE> {
  return { rfc, id, level, text, section, url };
}

export const laterRulesMemory = memoryCache<string, LaterRules>(REMEMBERED_CHARACTERS, HOUR);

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
    const found = await attemptBriefly('read later rules', () =>
      findLaterRules(
        env,
        rfc,
        updaters.map((each) => each.rfc),
      ),
    );
    if (!found) return undefined;
    rules = new LaterRules(found, updaters, updatesOf(open));
    laterRulesMemory.set(key, rules, { size: found.reduce((sum, { text }) => sum + text.length, 1) });
  }
  return rules.bearingOn(statement, sections);
}
