/** The paragraph beside a citation that has no marks of a quotation, and may have been pasted from the RFC. */
import { type SourceLine, lineAt, type RunningText } from './lines';
import type { TextSpan } from './mention';
import { quotationOfLines, type Quotation, adjacentLines, type Tie } from './quotation';

/** What is left of a citation's line when a block follows: "):", " says::", "". */
const LEADS_ON = /^[^.!?]{0,80}:$|^[\])>}.]{0,3}$/;
/** "RFC 9110 §5.1: A server…", "(RFC 9110 §5.1) A server…" */
const RUNS_ON = /^[\])>]{0,2}(?::| [–—-]|(?<=[\])])) (?=\S)/;
/** "A server MUST… (RFC 9110 §5.1)" */
const ATTRIBUTES = /\s(?:[([]|[–—] |-- )\[?$/;
const FENCE = /^(?:```|~~~|<\/?(?:pre|blockquote)>)/;
const ENDS_COMMENT = /^(?:\*+\/|"""|-->|@\w)/;
const CLOSER = / ?(?:\*\/|-->|""")$/;

/** `bounds` are the end of the citation before this one, and the start of the next. */
export function pastedQuotation(
  running: RunningText,
  [start, end]: TextSpan,
  bounds: TextSpan,
): Quotation | undefined {
  const at = lineAt(running, end - 1);
  const { lines } = running;
  const own = lines[at];
  if (!own) return undefined;
  const isInBlock = own.kind === 'blockquote';
  const mayBePlain = own.isComment || isInBlock;
  const plainTie = isInBlock ? 'indented' : 'unmarked';
  const isFree = (line: SourceLine): boolean =>
    line.words !== '' &&
    line.isComment === own.isComment &&
    (!isInBlock || line.kind === 'blockquote') &&
    line.start >= bounds[0] &&
    line.start + line.words.length <= bounds[1] &&
    !line.silences &&
    !FENCE.test(line.words) &&
    !ENDS_COMMENT.test(line.words);
  const paragraph = (from: number, step: 1 | -1): SourceLine[] => adjacentLines(running, from, step, isFree);
  const rest = own.words.slice(end - own.start);

  const lead = mayBePlain && own.start + own.words.length <= bounds[1] ? RUNS_ON.exec(rest)?.[0] : undefined;
  if (lead)
    return pasted(
      [{ ...own, start: end + lead.length, words: rest.slice(lead.length) }, ...paragraph(at + 1, 1)],
      plainTie,
    );
  if (!LEADS_ON.test(rest)) return undefined;
  const before = own.start >= bounds[0] ? own.words.slice(0, Math.max(0, start - own.start)) : '';
  if (mayBePlain && !rest.endsWith(':') && ATTRIBUTES.test(before))
    return pasted([...paragraph(at - 1, -1), { ...own, words: before.replace(ATTRIBUTES, '') }], plainTie);
  const next = lines[at + 1]?.words === '' ? at + 2 : at + 1;
  const isFenced = FENCE.test(lines[next]?.words ?? '');
  const below = paragraph(isFenced ? next + 1 : next, 1);
  const isIndented = below.length > 0 && below.every(({ indent }) => indent >= own.indent + 2);
  if (isFenced || isIndented) return pasted(below, 'indented');
  if (!mayBePlain) return undefined;
  const above = start === own.start && !rest.endsWith(':') ? paragraph(at - 1, -1) : [];
  return pasted(above.length > 0 && (next > at + 1 || below.length === 0) ? above : below, plainTie);
}

function pasted(lines: SourceLine[], tie: Tie): Quotation | undefined {
  const quotation = quotationOfLines(lines, tie);
  return quotation && { ...quotation, text: quotation.text.replace(CLOSER, '') };
}
