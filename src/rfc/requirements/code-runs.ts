/** Separates the words in code and artwork from the syntax around them. */
import { startsWithModal } from '../language/keywords';
import type { Unit } from '../document/units';

export interface CodeRun {
  /** A comment or a description is prose; other lines may be anything. */
  kind: 'comment' | 'description' | 'other';
  /** Without comment marks and quotation marks. */
  lines: string[];
  /** One for each line. */
  units: Unit[];
  /** The rule, node or field that it speaks of. */
  name?: string;
  /** It stood behind a bullet or a counter. */
  isItem?: boolean;
}

/** `description "The ...` in YANG, `DESCRIPTION "The ...` in a MIB; the string may start on the next line. */
const DESCRIPTION = /^(?:description|DESCRIPTION|reference|REFERENCE|error-message)\s*(?="|$)/;
/** The mark of a comment in ABNF and CDDL, ASN.1, C and XDR, shells, or XML. */
const COMMENT_MARK = /(?<=^|\s)(?:;+|--(?![->+|])|\/\/+|#+(?=\s|$))|(?<=,)--|\/\*+(?=\s|$|[A-Za-z])|<!--/;
const BLOCK_COMMENT_END = /\*\/|-->/;
/** "leaf name {", "ifIndex OBJECT-TYPE", "todoprop = *(", "Name ::= SEQUENCE" */
const DECLARATION =
  /^(?:(?:leaf|leaf-list|list|container|typedef|grouping|identity|feature|rpc|action|notification|choice|case|enum|bit|module|extension|anydata|struct|union) "?([\w.:-]{1,80})"? ?\{|([A-Za-z][\w-]{0,80})\s+(?:[A-Z]{4,12}-[A-Z]{4,12}$|=|::=))/;
/** "- first", "o second", "(3) third" */
const BULLET = /^(?:[-*o]|\(?(?:\d{1,2}|[a-z])[.)]) +(?=\S)/;
const UNFINISHED = /(?:[,:(]|\b(?:and|or|but|which|that|it|then))$/;
const OPENS_REMARK = /^(?:The|This|If|In|When|It|Note:?) /;

export function splitRuns(code: Unit[]): CodeRun[] {
  const runs: CodeRun[] = [];
  let open: CodeRun | undefined;
  let name: string | undefined;
  let within: 'string' | 'blockComment' | undefined;
  let expectsString = false;
  let current: Unit | undefined;

  const add = (kind: CodeRun['kind'], text: string, about = name): void => {
    const line = text.trim();
    const bullet =
      kind !== 'other' &&
      /[.:;,]$|^$|\b(?:and|or)$/.test(open?.lines.at(-1)?.slice(-4) ?? '') &&
      BULLET.exec(line);
    if (!line || bullet || open?.kind !== kind || startsRemark(line, open)) open = undefined;
    if (!line || !current) return;
    if (!open) runs.push((open = { kind, lines: [], units: [], name: about, isItem: Boolean(bullet) }));
    // Other lines keep their indentation, which tells columns.
    open.lines.push(kind === 'other' ? text : line.slice(bullet ? bullet[0].length : 0));
    open.units.push(current);
  };
  const addUntil = (kind: CodeRun['kind'], text: string, closer: RegExp): void => {
    const end = text.search(closer);
    add(kind, end < 0 ? text : text.slice(0, end));
    if (end >= 0) within = open = undefined;
  };

  for (current of code) {
    const printed = current.text;
    if (current.index === current.paragraph[0]) open = undefined;
    // XDR that is meant to be extracted has "///" before every line.
    let line = printed.trim().replace(/^\/\/\/\s*/, '');
    if (!within) {
      const opener = DESCRIPTION.exec(line)?.[0];
      if (opener) [line, expectsString, open] = [line.slice(opener.length), true, undefined];
      if (expectsString && line.startsWith('"')) [line, within] = [line.slice(1), 'string'];
      if (line || within) expectsString = false;
    }
    if (within === 'string') {
      addUntil('description', line, /(?<!\\)"(?:;|$| *[}:-])/);
    } else if (within === 'blockComment') {
      addUntil('comment', line.replace(/^\*+(?![*/])/, ''), BLOCK_COMMENT_END);
    } else {
      const mark = COMMENT_MARK.exec(line);
      const syntax = line.slice(0, mark?.index).trimEnd();
      const declared = DECLARATION.exec(syntax);
      name = declared?.[1] ?? declared?.[2] ?? name;
      if (!mark || isDash(mark[0], syntax, open)) {
        add('other', line && (printed.endsWith(line) ? line.padStart(printed.length) : line));
        continue;
      }
      const comment = line.slice(mark.index + mark[0].length);
      // A comment beside several lines of code goes on, unless its line starts a new sentence.
      if (syntax && (open?.kind !== 'comment' || !/^\s*[a-z]/.test(comment) || declared))
        add('other', syntax);
      if (/^[/<][*!]/.test(mark[0])) {
        within = 'blockComment';
        addUntil('comment', comment, BLOCK_COMMENT_END);
      } else {
        add('comment', comment.trimEnd().replace(/--[})\],]{0,3}$/, ''));
      }
    }
  }
  return runs;
}

/** Comments often leave out the full stop: "-- MUST be 1" above "-- MAY be absent" or "-- The sender ...". */
function startsRemark(line: string, open: CodeRun): boolean {
  if (open.kind !== 'comment' || UNFINISHED.test(open.lines.at(-1)?.slice(-8) ?? '')) return false;
  return OPENS_REMARK.test(line) || (startsWithModal(line) && startsWithModal(open.lines[0] ?? ''));
}

/** In running text "--" is a dash: "the last one -- if any -- MUST". */
function isDash(mark: string, before: string, open: CodeRun | undefined): boolean {
  return mark === '--' && open?.kind !== 'comment' && /(?:^| )[a-z]+ [a-z]+$/.test(before.slice(-40));
}
