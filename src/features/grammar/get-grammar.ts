import { z } from 'zod';
import { warning } from '../../platform/warnings';
import { describeRules, GRAMMAR_RULE, noGrammar, openRule, UNRESOLVED, unresolvedIn } from './grammar';
import { openDocument, unlessEmpty } from '../../kit/open-document';
import { printRules } from '../../rfc/grammar/print';
import { shorten } from '../../rfc/support/shorten';
import { choice, cursorArgument, rfcArgument, sectionArgument, text } from '../../kit/tools/arguments';
import { MAX_ITEM_CHARACTERS, paginateLists, firstThatFit } from '../../kit/tools/paging';
import { pagedOutput, provenance } from '../../kit/tools/provenance';
import { defineTool } from '../../kit/tools/tool';

/** So much of the rules comes before `abnf`, which is then whole on the first page for all but the largest grammars. */
const RULES_BEFORE_ABNF = 6000;
const MAX_DEFINITION_CHARACTERS = MAX_ITEM_CHARACTERS / 2;
const NOT_FOLLOWED = 'Send rule to follow its names into other RFCs.';

export const getGrammar = defineTool({
  name: 'get_grammar',
  title: 'Get ABNF grammar',
  description:
    'Gives an RFC\'s ABNF rules; with rule, that rule and all it needs, followed into other RFCs. To read them, send detail "brief".',
  input: z.strictObject({
    rfc: rfcArgument,
    rule: text().optional().describe('A rule name, such as "URI"'),
    section: sectionArgument,
    detail: choice(['full', 'brief'])
      .optional()
      .describe('brief: only abnf, and the rules with a comment or a change'),
    cursor: cursorArgument,
  }),
  output: pagedOutput({
    count: z.number(),
    rules: z.array(GRAMMAR_RULE),
    unresolved: z.array(UNRESOLVED).optional(),
    abnf: z.string().describe('In the notation of RFC 5234 and 7405. Join that of all pages'),
  }),

  async run({ rfc, rule, section, detail }, context) {
    const open = await openDocument(context.library, rfc, { needs: 'catalog' });
    const { matcher, rules: listed, warnings } = await openRule(context.library, open, rule, section);
    const needed = matcher.read().rules;
    const described = describeRules(matcher, listed);
    const rules = described
      .filter((each) => detail !== 'brief' || saysMore(each))
      .map((each) => ({ ...each, definition: shorten(each.definition, MAX_DEFINITION_CHARACTERS) }));
    const unresolved = unresolvedIn(needed);
    const hasGrammar = open.document.grammar.definitions.length > 0;
    const source = provenance(open, [
      ...warnings,
      listed.length === 0 &&
        warning('nothing_found', hasGrammar ? 'That section defines no ABNF rule.' : noGrammar(open)),
      rule === undefined &&
        unresolved.length > 0 &&
        warning('cut_short', 'Other RFCs were not read, so imported names are unresolved.', NOT_FOLLOWED),
    ]);
    const summary = { rfc: rfc.name, count: described.length };
    const first = firstThatFit(rules, RULES_BEFORE_ABNF);
    const lines = printRules(needed).flatMap((printed) => printed.split(/(?<=\n)/));
    const lists = { rules: first, abnf: lines, unresolved };
    const page = paginateLists(context, [lists, { rules: rules.slice(first.length) }], {
      ...summary,
      ...source,
    });
    return {
      ...summary,
      ...page,
      abnf: page.abnf.join(''),
      unresolved: unlessEmpty(page.unresolved),
      ...source,
    };
  },
});

/** `abnf` has every rule, but not its comments, nor what changed it. */
function saysMore({ definition, errata, replacedBy, inferred }: z.infer<typeof GRAMMAR_RULE>): unknown {
  return errata || replacedBy || inferred || definition.replace(/"[^"\n]*"/g, '').includes(';');
}
