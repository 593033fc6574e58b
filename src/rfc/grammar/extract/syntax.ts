/** Parses one rule in the notations of RFC 5234 and 7405, and in those of RFC 822 and 2616 before them. */
import { endOf } from '../../language/tokens';

export type Expression =
  | { kind: 'alternation' | 'concatenation'; parts: Expression[] }
  | { kind: 'repetition' | 'list'; min: number; max: number; part: Expression }
  | { kind: 'name'; name: string }
  | { kind: 'string'; text: string; caseSensitive: boolean }
  | { kind: 'range'; low: number; high: number }
  | { kind: 'prose'; text: string };

export interface RuleHead {
  name: string;
  operator: string;
  /** `=/` adds alternatives to a rule that is defined elsewhere. */
  isIncremental: boolean;
  /** What follows the operator. */
  elements: string;
}

/** `rule =`, `rule =/`, and as some RFCs write them: `rule /=`, `rule :=`, `rule ::=` */
const HEAD = /^([A-Z][\w-]{0,80})\s{0,80}(:?=\/|\/=|:{0,2}=)(?![=>])/i;
/**
 * Space, a comment, a string, a number, a repeat, a name, or a mark. `"""` and `<">` are the quotation mark.
 * Also as a few RFCs write them: `'word'`, `1 * item`, and "=/" at the start of a further line.
 */
const TOKEN =
  /\s+|;.*|"""|<">|(?:%[si])?"[^"\n]*"|'[^'"\s]+'|(?<=\n *)=\/|%[xdb][\da-f]+(?:-(?:%x)?[\da-f]+|(?:\.[\da-f]+)*)|\d+ \*(?= )|\d*[*#]\d*|\d+|[a-z][\w-]*|[/|()[\]]/iy;
/** A comment in the margin of a prose value that runs over several lines. */
const MARGIN_COMMENT = / {2};.*/y;
const QUOTED_BRACKET = /"[<>]"|<">/y;
const RADIX: Record<string, number> = { x: 16, d: 10, b: 2 };
const LAST_CODE_POINT = 0x10ffff;
/** Far deeper than people nest groups. It keeps every walk over a rule within the stack. */
const MAX_NESTING = 30;

export function readHead(text: string): RuleHead | undefined {
  const { 0: whole, 1: name, 2: operator } = HEAD.exec(text) ?? [];
  if (!whole || !name || !operator) return undefined;
  return { name, operator, isIncremental: operator.includes('/'), elements: text.slice(whole.length) };
}

/** Without space and comments. Undefined if the text holds what is no ABNF. The last prose value may be open. */
export function tokensOf(text: string): string[] | undefined {
  const tokens: string[] = [];
  for (let at = 0; at < text.length;) {
    const token = text.slice(at, endOf(TOKEN, text, at));
    if (token) {
      if (!/^[\s;]/.test(token))
        tokens.push(token === '=/' ? '/' : token.endsWith(' *') ? token.replace(' ', '') : token);
      at += token.length;
    } else if (text[at] === '<') {
      const { prose, end } = proseAt(text, at);
      tokens.push(prose);
      at = end;
    } else {
      return undefined;
    }
  }
  return tokens;
}

/** `<any CHAR except <"> or ">">`, on one line. */
function proseAt(text: string, start: number): { prose: string; end: number } {
  let prose = '<';
  let end = start + 1;
  for (let depth = 1; depth > 0 && end < text.length;) {
    const comment = text.slice(end, endOf(MARGIN_COMMENT, text, end));
    const piece = comment || text.slice(end, endOf(QUOTED_BRACKET, text, end)) || text.charAt(end);
    if (piece === '<') depth++;
    if (piece === '>') depth--;
    if (!comment) prose += piece;
    end += piece.length;
  }
  return { prose: prose.replace(/\s+/g, ' '), end };
}

/** More must follow: a bracket or a prose value is open, or the last token leads up to an element. */
export function isUnfinished(tokens: string[]): boolean {
  const last = tokens.at(-1);
  if (last === undefined || /^(?:[/|]|\d*[*#]\d*)$/.test(last) || isOpenProse(last)) return true;
  return (
    tokens.reduce((open, token) => open + Number(/^[([]$/.test(token)) - Number(/^[)\]]$/.test(token)), 0) > 0
  );
}

function isOpenProse(token: string): boolean {
  return token.startsWith('<') && !token.endsWith('>');
}

/** Undefined for ill-formed elements. */
export function parseElements(text: string): Expression | undefined {
  const tokens = tokensOf(text)?.reverse();
  const expression = tokens && alternation(tokens, 0);
  return tokens?.length === 0 ? expression : undefined;
}

export function parseRule(text: string): Expression | undefined {
  const head = readHead(text);
  if (!head) return undefined;
  // `boolean = ; As defined in [iCAL].`
  const isComment = /^\s*;/.test(head.elements) && tokensOf(head.elements)?.length === 0;
  if (isComment) return { kind: 'prose', text: head.elements.replace(/[\s;]+/g, ' ').trim() };
  return parseElements(head.elements.replace(/\/ +; ?empty$/, '/ ""'));
}

/** Each of these takes its tokens off the end of `rest`. */
function alternation(rest: string[], depth: number): Expression | undefined {
  const parts: Expression[] = [];
  do {
    const part = depth <= MAX_NESTING ? concatenation(rest, depth) : undefined;
    if (!part) return undefined;
    parts.push(part);
  } while (/^[/|]$/.test(rest.at(-1) ?? '') && rest.pop());
  return parts.length > 1 ? { kind: 'alternation', parts } : parts[0];
}

function concatenation(rest: string[], depth: number): Expression | undefined {
  const parts: Expression[] = [];
  while (!/^[/|)\]]?$/.test(rest.at(-1) ?? '')) {
    const part = repetition(rest, depth);
    if (!part) return undefined;
    const before = parts.at(-1);
    // `< a string that matches the rule > < key-arg >` is one value on two lines.
    if (part.kind === 'prose' && before?.kind === 'prose' && before.text.includes(' '))
      before.text += ` ${part.text}`;
    else parts.push(part);
  }
  return parts.length > 1 ? { kind: 'concatenation', parts } : parts[0];
}

function repetition(rest: string[], depth: number): Expression | undefined {
  if (!/^[\d*#]/.test(rest.at(-1) ?? '')) return element(rest, depth);
  const repeat = rest.pop() ?? '';
  const [least, most = least] = repeat.split(/[*#]/);
  const [min, max] = [Number(least), most ? Number(most) : Infinity];
  const part = element(rest, depth);
  if (!part || min > max || !Number.isSafeInteger(min)) return undefined;
  return { kind: repeat.includes('#') ? 'list' : 'repetition', min, max, part };
}

function element(rest: string[], depth: number): Expression | undefined {
  const token = rest.pop() ?? '';
  if (token === '(' || token === '[') {
    const part = alternation(rest, depth + 1);
    if (!part || rest.pop() !== (token === '(' ? ')' : ']')) return undefined;
    return token === '(' ? part : { kind: 'repetition', min: 0, max: 1, part };
  }
  if (token === '<">' || token === '"""') return { kind: 'range', low: 0x22, high: 0x22 };
  if (token.startsWith('<'))
    return isOpenProse(token) ? undefined : { kind: 'prose', text: token.slice(1, -1).trim() };
  if (token.endsWith('"')) {
    const text = token.slice(token.indexOf('"') + 1, -1);
    return { kind: 'string', text, caseSensitive: /^%s/i.test(token) };
  }
  if (token.startsWith("'")) return { kind: 'string', text: token.slice(1, -1), caseSensitive: true };
  if (token.startsWith('%')) return numbers(token.toLowerCase());
  return /^[a-z]/i.test(token) ? { kind: 'name', name: token } : undefined;
}

/** `%x30-39`, `%d13.10`, `%b101` */
function numbers(token: string): Expression | undefined {
  const radix = RADIX[token.charAt(1)] ?? 0;
  const written = token.slice(2).replace('%x', '').split(/[.-]/);
  if ([...written.join('')].some((digit) => parseInt(digit, 16) >= radix)) return undefined;
  const values = written.map((digits) => Math.min(parseInt(digits, radix), LAST_CODE_POINT));
  const [low = 0, high = low] = values;
  if (!token.includes('.')) return low <= high ? { kind: 'range', low, high } : undefined;
  return { kind: 'concatenation', parts: values.map((each) => ({ kind: 'range', low: each, high: each })) };
}

/** The expression and all within it. */
export function nodesOf(expression: Expression | undefined, nodes: Expression[] = []): Expression[] {
  if (!expression) return nodes;
  nodes.push(expression);
  if ('parts' in expression) for (const part of expression.parts) nodesOf(part, nodes);
  return 'part' in expression ? nodesOf(expression.part, nodes) : nodes;
}

export function namesIn(expression: Expression | undefined): string[] {
  return nodesOf(expression).flatMap((node) => (node.kind === 'name' ? node.name : []));
}
