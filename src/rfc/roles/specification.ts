/** Rules on IANA and on future documents, which no implementation can keep or break. */
import { wordSet } from '../clauses/tokens';
import { PREPOSITIONS, singular } from '../clauses/words';
import type { Requirement } from '../document';

export const SPECIFICATION = 'specification';

export const WRITINGS = wordSet(
  'specification spec document rfc standard registration draft revision profile registry',
);

/** What a document does: "Extensions MUST define how…". */
const WRITES =
  /^(?:\w+ly |also )?(?:define|document|describe|explain|discuss|specify (?:how|whether|what|which|when|the (?:semantics|meaning|syntax|format)))\b/;
/** What is done to a name or a number: "MUST be registered with IANA". */
const IS_REGISTERED =
  /^(?:also |only )?be (?:registered (?:with|in|using|following|per|according|via)\b.{0,80}\b(?:IANA|[Rr]egistry|procedures?|Section)|(?:defined|specified|documented) (?:in|by) (?:an? |other |future |separate |the future)|defined$|documented\b|.{0,40}\bby IANA)/;
/** Things that are designed, not sent. */
const DESIGNS = wordSet(
  'extension protocol mechanism scheme algorithm mapping definition version suite type use method',
);
const IS_FUTURE = /^(?:future|new|additional|other)\b/;
const REGISTRY_TITLE =
  /\bIANA\b|\bRegistry\b|\bRegistries\b|\bRegistration (?:Template|Procedure)|\b(?:Considerations|Guidelines|Requirements) for (?:New|Future|Defining)|^Defining\b|\bDesignated Expert/i;

function headOf(subject: string): string {
  const words = subject.split(' ');
  const end = words.findIndex((word) => PREPOSITIONS.has(word));
  return singular(words.at(end > 0 ? end - 1 : -1) ?? '');
}

/**
 * Whether a rule that names no party is one for those who write and register.
 * @param titles Of its section, and of those around it.
 */
export function bindsSpecifications({ subject = '', action = '' }: Requirement, titles: string[]): boolean {
  const head = headOf(subject);
  const isFuture = IS_FUTURE.test(subject);
  if (IS_REGISTERED.test(action)) return true;
  if (titles.some((title) => REGISTRY_TITLE.test(title)))
    return !/^be (?:ignored|treated|sent|set|rejected|discarded)/.test(action);
  if (
    /^(?:specification|spec|rfc|standard|draft)$/.test(head) &&
    !/\b(?:flow|traffic|filter|range|date|format) spec/.test(subject)
  )
    return !action.startsWith('be ');
  if (WRITINGS.has(head) || DESIGNS.has(head)) {
    if (
      WRITES.test(action) ||
      (/^(?:specify|provide|state|mandate|require)\b/.test(action) &&
        !/^(?:document|type|registration)$/.test(head))
    )
      return true;
    return subject.startsWith('future') || (isFuture && !action.startsWith('be '));
  }
  return isFuture && (WRITES.test(action) || /^be (?:defined|specified|registered)\b/.test(action));
}
