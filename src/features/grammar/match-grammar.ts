import { z } from 'zod';
import { warning } from '../../platform/warnings';
import { ERRATUM_LINK, erratumLink, openRule, matchAll } from './grammar';
import { DOCUMENT_NAME, openDocument, unlessEmpty } from '../../kit/open-document';
import { presentRequirement, REQUIREMENT } from '../requirements/requirement';
import { requirementsNaming } from '../../rfc/grammar/names';
import { sectionsOf } from '../../rfc/grammar/scope';
import { shorten } from '../../rfc/support/shorten';
import { exactStrings, rfcArgument, sectionName, text } from '../../kit/tools/arguments';
import { jsonSize, MAX_REPLY_CHARACTERS, firstThatFit } from '../../kit/tools/paging';
import { PROVENANCE, provenance } from '../../kit/tools/provenance';
import { defineTool } from '../../kit/tools/tool';

const MAX_INPUTS = 50;
/** What fits in a request's body. */
const MAX_INPUT_CHARACTERS = 60_000;
const REQUIREMENT_CHARACTERS = 5000;
/** For the names of the reply's lists. */
const RESERVED_CHARACTERS = 200;
const SYNTAX_ONLY = warning(
  'syntax_only',
  "A grammar is syntax alone: the RFC's text and the rules' comments may forbid a string that matches.",
);

const RESULT = z.object({
  input: z.string(),
  matches: z.boolean().nullable(),
  reason: z.string().optional().describe('Why it is null, or what else bears on it'),
  offset: z.number().optional().describe('The furthest character reached, in code points from 0'),
  expected: z.array(z.string()).optional(),
  parts: z.array(z.object({ rule: z.string(), text: z.string(), depth: z.number() })).optional(),
  asPublished: z
    .object({ matches: z.boolean().nullable() })
    .optional()
    .describe('Where the printed grammar gives another result'),
  withErrata: z.object({ matches: z.boolean().nullable(), errata: z.array(ERRATUM_LINK) }).optional(),
  truncated: z
    .literal(true)
    .optional()
    .describe('The input or its details are cut in this reply; all of it was tested'),
});
type MatchResult = z.infer<typeof RESULT>;

export const matchGrammar = defineTool({
  name: 'match_grammar',
  title: 'Test strings against ABNF',
  description:
    'Tests strings against an ABNF rule of an RFC, with its errata and updates: is this a valid URI, date, address or header value? Says where one fails, or which rule took which part. null means it cannot tell.',
  input: z.strictObject({
    rfc: rfcArgument,
    rule: text().describe('A rule name, such as "URI"'),
    inputs: exactStrings(MAX_INPUTS, MAX_INPUT_CHARACTERS),
    section: sectionName.optional().describe('If the rule is defined in several'),
  }),
  output: z.object({
    rfc: DOCUMENT_NAME,
    rule: z.string(),
    definedIn: DOCUMENT_NAME.optional().describe('The RFC in which the rule was found, if it is another'),
    results: z.array(RESULT),
    requirements: z.array(REQUIREMENT).optional().describe('The first of those that name the rule'),
    ...PROVENANCE,
  }),

  async run({ rfc, rule, inputs, section }, { library }) {
    const open = await openDocument(library, rfc, { needs: 'catalog' });
    const { matcher, rules, warnings } = await openRule(library, open, rule, section);
    const [root] = rules;
    const name = root?.name ?? rule;
    const sections = root?.scope.id.name === rfc.name ? root.definitions.flatMap(sectionsOf) : [];
    const naming = requirementsNaming(open.document, name, sections).map((each) =>
      presentRequirement(open, each, 'brief'),
    );
    const rest = {
      definedIn: root?.scope.id.name === rfc.name ? undefined : root?.scope.id.name,
      requirements: unlessEmpty(firstThatFit(naming, REQUIREMENT_CHARACTERS)),
      ...provenance(open, [...warnings, SYNTAX_ONLY]),
    };
    const results = (await matchAll(matcher, inputs)).map(({ withErrata, ...tested }) => ({
      ...tested,
      withErrata: withErrata && { ...withErrata, errata: withErrata.errata.map(erratumLink) },
    }));
    const room = MAX_REPLY_CHARACTERS - RESERVED_CHARACTERS - jsonSize([rfc.name, name, rest]);
    return { rfc: rfc.name, rule: name, results: fitted(results, room), ...rest };
  },
});

/** Every input gets its verdict in one reply. The small results stay whole, and the large share what they leave. */
function fitted(results: MatchResult[], room: number): MatchResult[] {
  const fit = new Map<MatchResult, MatchResult>();
  let left = room;
  for (const result of results.toSorted((a, b) => jsonSize(a) - jsonSize(b))) {
    const cut = cutTo(result, left / (results.length - fit.size));
    fit.set(result, cut);
    left -= jsonSize(cut);
  }
  return results.map((result) => fit.get(result) ?? result);
}

/** The deepest parts go first; then the texts are halved until it fits. */
function cutTo(whole: MatchResult, room: number): MatchResult {
  let result = whole;
  const deepest = Math.max(0, ...(whole.parts ?? []).map((part) => part.depth));
  for (let depth = deepest; depth > 0 && jsonSize(result) > room; depth--)
    result = { ...whole, parts: whole.parts?.filter((part) => part.depth < depth), truncated: true };
  for (let length = Math.floor(room); length >= 1 && jsonSize(result) > room; length >>= 1) {
    const { input, reason, expected, withErrata } = whole;
    result = {
      ...result,
      input: shorten(input, length),
      reason: reason && shorten(reason, length),
      expected: expected && firstThatFit(expected, length),
      withErrata: withErrata && { ...withErrata, errata: firstThatFit(withErrata.errata, length) },
      truncated: true,
    };
  }
  return result;
}
