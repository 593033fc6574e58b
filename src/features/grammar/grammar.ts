/** A document's grammar, followed into the RFCs that it imports from. */
import pLimit from 'p-limit';
import { z } from 'zod';
import { factsOf } from '../../store/library/facts';
import type { Library } from '../../store/library/library';
import { Refusal, quoteValue } from '../../platform/errors';
import { MemoryCache } from '../../platform/memory-cache';
import { MINUTE } from '../../platform/time';
import { isTemporary, type Warning, warning, warnings } from '../../platform/warnings';
import { follow } from '../../rfc/grammar/follow';
import type { Absence } from '../../rfc/grammar/look-up';
import { Matcher } from '../../rfc/grammar/match';
import { nearestNames, spelling } from '../../rfc/grammar/names';
import { type ParsedDefinition, sectionsOf } from '../../rfc/grammar/scope';
import { type GrammarSource, sourceOf } from '../../rfc/grammar/source';
import { type UnknownTerm, type GrammarRule, termsIn } from '../../rfc/grammar/term';
import { erratumUrl } from '../../rfc/document/erratum';
import { documentId, listRfcs } from '../../rfc/document/id';
import { derived } from '../../rfc/support/derived';
import { DOCUMENT_NAME, type OpenDocument, unlessEmpty } from '../../kit/open-document';
import { type SectionName, sectionScope } from '../../kit/sections';

export const ERRATUM_LINK = z.object({ id: z.number(), url: z.string() });

export const GRAMMAR_RULE = z.object({
  name: z.string(),
  definition: z.string().describe('As printed, with its comments'),
  rfc: DOCUMENT_NAME,
  section: z.string(),
  url: z.string(),
  errata: z.array(ERRATUM_LINK.extend({ corrected: z.string() })).optional(),
  inferred: z
    .literal(true)
    .optional()
    .describe('The RFC that uses the name does not say where it is defined'),
});
export type DescribedRule = z.infer<typeof GRAMMAR_RULE>;

export const UNRESOLVED = z.object({ name: z.string(), rfc: DOCUMENT_NAME, reason: z.string() });

export interface OpenGrammar {
  matcher: Matcher;
  /** The rules to show. */
  rules: GrammarRule[];
  warnings: Warning[];
}

/** Of the imported documents' JSON, which is parsed and then dropped. RFC 9110 is about a twentieth of it. */
const MAX_IMPORTED_BYTES = 24 * 1024 * 1024;
const LOADS_AT_ONCE = 3;
/** An entry lasts as long as the errata that it was read with. A compiled rule takes some thousands of characters. */
const memory = new MemoryCache<string, OpenGrammar>(5 * MINUTE, ({ rules }) => 20_000 + 2000 * rules.length);

const ownSource = derived(({ document, facts }: OpenDocument) =>
  sourceOf(document, facts.entry, facts.errata),
);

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
  const imports = new Imports(library);
  const question = {
    source,
    names: [spelling(source, written)],
    isMeant: sectionScope(open.document, section),
  };
  const matcher = await follow(question, (rfcs) => imports.load(rfcs));
  const { roots, rules, alternatives } = matcher.read();
  if (roots.length === 0) {
    throw new Refusal(
      'no_such_rule',
      `${id.label} has no rule ${quoteValue(written)}. The nearest are: ${nearestNames(source, written).join(', ')}.`,
      { advice: 'get_grammar without a rule lists them all.' },
    );
  }
  const grammar = {
    matcher,
    rules,
    warnings: [...imports.warnings(), ...caveats(rules, [...alternatives.keys()])],
  };
  if (![...open.warnings, ...grammar.warnings].some(isTemporary)) memory.set(key, grammar);
  return grammar;
}

/** The RFCs that one rule reads, and what was amiss with them. */
class Imports {
  #bytes = 0;
  readonly #outOfReach: number[] = [];
  readonly #withGaps: number[] = [];

  constructor(private readonly library: Library) {}

  load(rfcs: number[]): Promise<(GrammarSource | Absence)[]> {
    const inTurn = pLimit(LOADS_AT_ONCE);
    return Promise.all(rfcs.map((rfc) => inTurn(() => this.#loadOne(rfc))));
  }

  async #loadOne(rfc: number): Promise<GrammarSource | Absence> {
    if (this.#bytes > MAX_IMPORTED_BYTES) return 'not_followed';
    try {
      const { document, size, provisional } = await this.library.get(documentId(rfc));
      this.#bytes += size;
      if (document.grammar.definitions.length === 0) return sourceOf(document);
      const { entry, errata } = await factsOf(this.library.env, document.id);
      if (!entry || !errata || provisional) this.#withGaps.push(rfc);
      return sourceOf(document, entry, errata);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.kind === 'absent') return 'unpublished';
      this.#outOfReach.push(rfc);
      return 'out_of_reach';
    }
  }

  warnings(): Warning[] {
    return warnings(
      this.#outOfReach.length > 0 &&
        warning(
          'import_out_of_reach',
          `Rules could not be followed into ${listRfcs(this.#outOfReach)}; this is probably temporary.`,
        ),
      this.#withGaps.length > 0 &&
        warning(
          'errata_unknown',
          `Not all is known yet of ${listRfcs(this.#withGaps)}, whose errata may change imported rules.`,
        ),
    );
  }
}

const NAMES_LISTED = 6;

function caveats(rules: GrammarRule[], ambiguous: string[]): Warning[] {
  const listed = (names: string[]): string =>
    names.slice(0, NAMES_LISTED).join(', ') + (names.length > NAMES_LISTED ? ' and others' : '');
  const inferred = rules
    .filter(({ isInferred }) => isInferred)
    .map(({ name, scope }) => `${name} (${scope.id.label})`);
  const spaced = [
    ...new Set(
      rules.filter(({ scope }) => scope.grammar.impliedSpace === 'stated').map(({ scope }) => scope.id.label),
    ),
  ];
  return warnings(
    inferred.length > 0 &&
      warning(
        'import_inferred',
        `Where these are defined is not stated, and was inferred from the references: ${listed(inferred)}.`,
      ),
    spaced.length > 0 &&
      warning(
        'implied_space',
        `The notation of ${listed(spaced)} implies white space between words and separators. It is allowed here (as LWSP), though the text forbids it in some places.`,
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
  const corrected = new Map(
    matcher.read({ withErrata: true }).rules.map((rule) => [keyOf(rule), rule.definitions]),
  );
  return rules.flatMap((rule) => {
    const { name, scope, definitions, isInferred } = rule;
    const section = definitions[0] && scope.sections[definitions[0].sectionIndex];
    if (!section) return [];
    const errata = (corrected.get(keyOf(rule)) ?? []).flatMap(({ errata = [], text }: ParsedDefinition) =>
      errata.map((id) => ({ ...erratumLink(id), corrected: text })),
    );
    const definition = definitions.map(({ text }) => text).join('\n');
    return {
      name,
      definition,
      rfc: scope.id.name,
      section: section.name,
      url: scope.id.url(section),
      errata: unlessEmpty(errata),
      inferred: isInferred,
    };
  });
}

export function unresolvedIn(rules: GrammarRule[]): z.infer<typeof UNRESOLVED>[] {
  const doubts = rules.flatMap(({ body }) =>
    [...termsIn(body)].filter((term): term is UnknownTerm => term.kind === 'doubt' && !term.atMost),
  );
  const entries = doubts.map(({ name, scope, reason }) => ({ name, rfc: scope.id.name, reason }));
  return [...new Map(entries.map((entry) => [JSON.stringify(entry), entry])).values()];
}
