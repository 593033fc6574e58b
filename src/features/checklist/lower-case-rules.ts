/** Beside keywords, a lower-case "must" is often no rule. Now and then it is the one that matters, so its absence is told. */
import { type Warning, warning } from '../../platform/warnings';
import type { Document, Requirement } from '../../rfc/document/document';
import { strengthOf } from '../../rfc/language/keywords';
import { bySentence } from '../../rfc/requirements/clauses';
import { shorten } from '../../rfc/support/shorten';
import { nameAt } from '../../kit/sections';

const MAX_PLACES = 8;
const MAX_NAME = 40;

/** `keeps` tells the rules that would be listed if they had a keyword. */
export function lowerCaseLeftOut(
  parts: { document: Document; keeps: (rule: Requirement) => boolean }[],
): Warning | undefined {
  const places = parts.flatMap(({ document, keeps }) => {
    if (!document.hasKeywords) return [];
    const rules = document.requirements.filter(
      (rule) => rule.inferred && strengthOf(rule.level) !== 'may' && keeps(rule),
    );
    const label = parts.length > 1 ? `${document.id.label} ` : '';
    return bySentence(rules).flatMap(([rule]) =>
      rule ? `${label}§${shorten(nameAt(document, rule.sectionIndex), MAX_NAME)}` : [],
    );
  });
  if (places.length === 0) return undefined;
  const named = [...new Set(places)];
  const count = places.length > 1 ? `${places.length} sentences` : '1 sentence';
  const where = named.length > MAX_PLACES ? `${named.length} sections` : named.join(', ');
  return warning(
    'inferred_left_out',
    `Not listed: ${count} with a lower-case "must" or "should", or with a limit, in ${where}.`,
    'Send includeInferred to list them too.',
  );
}
