/** A document's grammar, followed into the RFCs that it imports from. */
import pLimit from 'p-limit';
import { z } from 'zod';
import { type Facts, factsOf } from '../../store/library/facts';
import type { Document } from '../../rfc/document/document';
import type { Library } from '../../store/library/library';
import { Refusal, quoteValue } from '../../platform/errors';
import { MemoryCache } from '../../platform/memory-cache';
import { MINUTE } from '../../platform/time';
import { isTemporary, type Warning, warning, warnings } from '../../platform/warnings';
import { follow } from '../../rfc/grammar/follow';
import type { Absence } from '../../rfc/grammar/look-up';
import { CORRECTED, Matcher, TODAY, MAX_STEPS_A_CALL, type MatchOutcome } from '../../rfc/grammar/match';
import { nearestNames, spelling } from '../../rfc/grammar/names';
import { sectionsOf } from '../../rfc/grammar/scope';
import { type GrammarSource, sourceOf } from '../../rfc/grammar/source';
import { type GrammarRule, termsIn } from '../../rfc/grammar/term';
import { erratumUrl } from '../../rfc/document/erratum';
import { documentId, listRfcs } from '../../rfc/document/id';
import { derived } from '../../rfc/support/derived';
import { DOCUMENT_NAME, type OpenDocument, unlessEmpty } from '../../kit/open-document';
import { type SectionName, sectionScope } from '../../kit/sections';
import { giveWay } from '../../platform/lease';

export const ERRATUM_LINK = z.object({ id: z.number(), url: z.string() });

export const GRAMMAR_RULE = z.object({
  name: z.string(),
  definition: z.string().describe('As printed, with its comments'),
  rfc: DOCUMENT_NAME,
  section: z.string(),
  url: z.string(),
  errata: z.array(ERRATUM_LINK.extend({ corrected: z.string() })).optional(),
  replacedBy: z
    .object({ rfc: DOCUMENT_NAME, section: z.string().optional(), definition: z.string() })
    .optional(),
  inferred: z
    .literal(true)
    .optional()
    .describe('The RFC that uses the name does not say where it is defined'),
});
type DescribedRule = z.infer<typeof GRAMMAR_RULE>;

export const UNRESOLVED = z.object({ name: z.string(), rfc: DOCUMENT_NAME, reason: z.string() });

export interface OpenGrammar {
  matcher: Matcher;
  /** The rules to show. */
  rules: GrammarRule[];
  warnings: Warning[];
}

/** Of the imported documents' JSON, which is parsed and then dropped. RFC 9110 is about a twentieth of it. */
const MAX_IMPORTED_BYTES = 24 * 1024 * 1024;
const LOADS_AT_ONCE = 4;
/** Some tens of milliseconds. */
const STEPS_AT_A_STRETCH = 300_000;
/** An entry lasts as long as the errata that it was read with. A compiled rule takes some thousands of characters. */
const memory = new MemoryCache<string, OpenGrammar>(5 * MINUTE, ({ rules }) => 20_000 + 2000 * rules.length);

function sourceWithFacts(document: Document, { entry, errata, isSuccessionUnknown }: Facts): GrammarSource {
  const hasGaps = !document.id.draft && (!errata || isSuccessionUnknown);
  return { ...sourceOf(document, entry, errata), hasGaps };
}

const ownSource = derived(({ document, facts }: OpenDocument) => sourceWithFacts(document, facts));

export function noGrammar({ document }: OpenDocument): string {
  return `No ABNF was found in ${document.id.label}. Other notations, such as ASN.1, CDDL and plain BNF, are not read.`;
}

/** The rules that a document, or a section of it, defines. Nothing is followed into other RFCs. */
function ownGrammar(open: OpenDocument, section?: SectionName): OpenGrammar {
  const source = ownSource(open);
  const isMeant = sectionScope(open.document, section);
  const definitions = source.grammar.definitions.filter((definition) => sectionsOf(definition).some(isMeant));
  const names = definitions.map(({ name }) => name);
  const matcher = new Matcher({ source, names, isMeant, loaded: { get: () => 'not_followed' } });
  const { roots, alternatives } = matcher.read();
  return { matcher, rules: [...new Set(roots)], warnings: caveats(roots, [...alternatives.keys()]) };
}

/** One rule with all that it needs, or else all of a document's own. `section` chooses among a name's definitions. */
export async function openRule(
  library: Library,
  open: OpenDocument,
  written: string | undefined,
  section?: SectionName,
): Promise<OpenGrammar> {
  if (written === undefined) return ownGrammar(open, section);
  const { id } = open.document;
  const key = JSON.stringify([id.name, written, section, open.document.format, open.standing.verifiedErrata]);
  const remembered = memory.get(key);
  if (remembered) return remembered;

  const source = ownSource(open);
  if (source.grammar.definitions.length === 0) throw new Refusal('no_such_rule', noGrammar(open));
  const outOfReach: number[] = [];
  const [names, isMeant] = [[spelling(source, written)], sectionScope(open.document, section)];
  const matcher = await follow({ source, names, isMeant }, loaderOf(library, outOfReach));
  const { roots, rules, alternatives } = matcher.read();
  const { unknown } = matcher.read(TODAY);
  if (roots.length === 0) {
    throw new Refusal(
      'no_such_rule',
      `${id.label} has no rule ${quoteValue(written)}. The nearest are: ${nearestNames(source, written).join(', ')}.`,
      { advice: 'get_grammar without a rule lists them all.' },
    );
  }
  const unread = `The rules of ${listRfcs(outOfReach)} could not be read; this is probably temporary.`;
  const gaps = warnings(
    outOfReach.length > 0 && warning('import_out_of_reach', unread),
    unknown.length > 0 && warning('updates_unknown', `Not known: ${unknown.join('; ')}.`),
  );
  const grammar = { matcher, rules, warnings: [...gaps, ...caveats(rules, [...alternatives.keys()])] };
  if (![...open.warnings, ...grammar.warnings].some(isTemporary)) memory.set(key, grammar);
  return grammar;
}

/** Loads the RFCs that one rule leads to, side by side, and notes those that cannot be had now. */
function loaderOf(library: Library, outOfReach: number[]): Parameters<typeof follow>[1] {
  const limit = pLimit(LOADS_AT_ONCE);
  let bytes = 0;
  const load = async (rfc: number): Promise<GrammarSource | Absence> => {
    if (bytes > MAX_IMPORTED_BYTES) return 'not_followed';
    try {
      const { document, size } = await library.getDependency(documentId(rfc));
      bytes += size;
      if (document.grammar.definitions.length === 0) return sourceOf(document);
      return sourceWithFacts(document, await factsOf(library.env, document.id, { wait: library.wait }));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.kind === 'absent') return 'unpublished';
      outOfReach.push(rfc);
      return 'out_of_reach';
    }
  };
  return (rfcs) => Promise.all(rfcs.map((rfc) => limit(load, rfc)));
}

const NAMES_LISTED = 6;

function caveats(rules: GrammarRule[], ambiguous: string[]): Warning[] {
  const listed = (names: string[]): string =>
    names.slice(0, NAMES_LISTED).join(', ') + (names.length > NAMES_LISTED ? ' and others' : '');
  const inferred = rules.flatMap(({ name, scope, isInferred }) =>
    isInferred ? `${name} (${scope.id.label})` : [],
  );
  const spaced = rules.flatMap(({ scope }) =>
    scope.grammar.impliedSpace === 'stated' ? scope.id.label : [],
  );
  return warnings(
    inferred.length > 0 &&
      warning(
        'import_inferred',
        `Where these are defined is not stated, and the same name was found in a cited RFC: ${listed(inferred)}.`,
      ),
    spaced.length > 0 &&
      warning(
        'implied_space',
        `The notation of ${listed([...new Set(spaced)])} implies white space between words and separators. It is allowed here (as LWSP), though the text forbids it in some places.`,
      ),
    ambiguous.length > 0 &&
      warning(
        'rule_ambiguous',
        `These have several different definitions: ${listed(ambiguous)}.`,
        'Send section to choose among those of this RFC.',
      ),
  );
}

export function erratumLink(id: number): z.infer<typeof ERRATUM_LINK> {
  return { id, url: erratumUrl(id) };
}

export function describeRules(matcher: Matcher, rules: GrammarRule[]): DescribedRule[] {
  const keyOf = ({ scope, name }: GrammarRule): string => `${scope.id.slug} ${name}`;
  const corrected = new Map(matcher.read(CORRECTED).rules.map((rule) => [keyOf(rule), rule.definitions]));
  const { replacements } = matcher.read(TODAY);
  return rules.flatMap((rule) => {
    const { name, scope, definitions, isInferred } = rule;
    const section = definitions[0] && scope.sections[definitions[0].sectionIndex];
    if (!section) return [];
    const errata = (corrected.get(keyOf(rule)) ?? []).flatMap(({ errata = [], text }) =>
      errata.map((id) => ({ ...erratumLink(id), corrected: text })),
    );
    const later = replacements.get(corrected.get(keyOf(rule))?.[0]);
    return {
      name,
      definition: definitions.map(({ text }) => text).join('\n'),
      rfc: scope.id.name,
      section: section.name,
      url: scope.id.url(section),
      errata: unlessEmpty(errata),
      replacedBy: later?.base && {
        rfc: later.scope.id.name,
        section: later.scope.sections[later.base.sectionIndex]?.name,
        definition: later.base.text,
      },
      inferred: isInferred,
    };
  });
}

export function unresolvedIn(rules: GrammarRule[]): z.infer<typeof UNRESOLVED>[] {
  const entries = rules
    .flatMap(({ body }) => [...termsIn(body)].filter((term) => term.kind === 'doubt'))
    .flatMap(({ name, scope, reason, atMost }) => (atMost ? [] : { name, rfc: scope.id.name, reason }));
  return [...new Map(entries.map((entry) => [JSON.stringify(entry), entry])).values()];
}

export type Tested = MatchOutcome & { input: string };

/** Several strings against one rule, within one call's share of work, and without holding up other callers. */
export async function matchAll(matcher: Matcher, inputs: string[]): Promise<Tested[]> {
  const budget = { steps: MAX_STEPS_A_CALL };
  const verdicts: Tested[] = [];
  let leftAtPause = budget.steps;
  for (const input of inputs) {
    if (leftAtPause - budget.steps >= STEPS_AT_A_STRETCH) {
      leftAtPause = budget.steps;
      await giveWay();
    }
    verdicts.push({ input, ...matcher.match(input, budget) });
  }
  return verdicts;
}
