/** A rule as a railroad diagram. It is inline SVG without a style of its own, as the content security policy wants. */
import { raw } from 'hono/html';
import type { FC } from 'hono/jsx';
import railroad, { type Shape } from 'railroad-diagrams';
import { isLeftOut, printTerm } from '../../rfc/grammar/print';
import type { GrammarRule, GrammarTerm } from '../../rfc/grammar/term';
import { shorten } from '../../rfc/support/shorten';

/** Lists repeat their elements, so nested ones multiply. */
const MAX_TERMS = 400;
const MAX_PROSE_CHARACTERS = 60;
const PADDING = 6;

function timesOf(min: number, max: number): string | undefined {
  if (max === Infinity) return min > 1 ? `${min} or more` : undefined;
  return min === max ? `${min} times` : `${min > 1 ? `${min} to` : 'up to'} ${max} times`;
}

function draw(rule: GrammarRule, linkTo: (rule: GrammarRule) => string): Shape | undefined {
  let left = MAX_TERMS;
  const shapeOf = (term: GrammarTerm): Shape => {
    if (--left < 0) return railroad.Skip();
    switch (term.kind) {
      case 'alternation':
        return term.parts.length > 0
          ? railroad.Choice(0, ...term.parts.map(shapeOf))
          : railroad.Comment('nothing');
      case 'concatenation':
        return railroad.Sequence(...term.parts.filter((part) => !isLeftOut(part)).map(shapeOf));
      case 'repetition': {
        const { min, max, part } = term;
        const times = timesOf(min, max);
        const loop =
          max === 1
            ? shapeOf(part)
            : railroad.OneOrMore(shapeOf(part), times ? railroad.Comment(times) : undefined);
        return min === 0 ? railroad.Optional(loop) : loop;
      }
      case 'call':
        return Object.assign(railroad.NonTerminal(term.rule.name), {
          tagName: 'a',
          attrs: { href: linkTo(term.rule) },
        });
      case 'doubt':
        return railroad.NonTerminal(
          term.prose ? `<${shorten(term.prose, MAX_PROSE_CHARACTERS)}>` : term.name,
        );
      default:
        return railroad.Terminal(printTerm(term));
    }
  };
  const shape = shapeOf(rule.body);
  return left < 0 ? undefined : railroad.Diagram(shape).format(PADDING);
}

export const Diagram: FC<{ rule: GrammarRule; linkTo(rule: GrammarRule): string }> = ({ rule, linkTo }) => {
  const diagram = draw(rule, linkTo);
  return diagram ? (
    <div class="scrolls" role="group" aria-label={`Diagram of ${rule.name}`} tabindex={0}>
      {raw(diagram.toString())}
    </div>
  ) : (
    <p class="note">This rule is too large to draw.</p>
  );
};
