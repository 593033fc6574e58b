/** The ways in which a quotation, as someone typed or pasted it, can be read. */
import { letters, verbatim } from '../../language/wording';

/** The stretches between the gaps of a quotation, each as its tokens. */
export type Reading = string[][];

/** "...", "…", ". . .", "[...]", "(...)" */
const GAP = /[[(](?:\.{3}|…)[\])]|\.(?: ?\.){2,3}|…/;
/** "Fielding & Reschke   Standards Track   [Page 7]", "RFC 7231   HTTP/1.1 Semantics   June 2014" */
const PAGE_FURNITURE = /^(?:.{0,90}\[Page \d+\]|\f?RFC \d+ {2}.{0,90} {2}\w+ \d{4}) {0,80}\r?$/gm;
/** Bullets, counters, and the bars of a note or of a Markdown quotation, where a line begins. */
const LINE_MARKS = /^[ \t]*(?:(?:[-*+o•|>]|\(?(?:\d{1,3}|[a-zA-Z]|[ivx]{2,4})[.)])(?:[ \t]+|$)){1,4}/gm;
/** The same in a list that was pasted onto one line: "if: * the method is known; * the code is final". */
const RUN_IN_MARKS = /(?<=[.:;,]|\b(?:and|or)) (?:[-*+o•]|\(?(?:\d{1,2}|[a-z])[.)])(?= )/g;

/** Each step adds one reading, which also has the steps before it. */
const CLEANINGS: ((quote: string) => string)[] = [
  (quote) => quote.replace(PAGE_FURNITURE, ''),
  (quote) => quote.replace(/\\([*_~`<(&|\\.)#>[+-])/g, '$1'), // the escapes of get_section's Markdown
  (quote) => quote.replace(/(?<!\S)\[(\p{L})\](?=\p{Ll})/gu, '$1'), // "[t]he server"
  (quote) => quote.replace(/^[ \t]*[|>](?= |$)/gm, ''),
  (quote) => quote.replace(LINE_MARKS, ''),
  (quote) => quote.replace(RUN_IN_MARKS, ''),
];

/** The most literal reading comes first. There is none for a quotation without a word. */
export function readingsOf(quote: string): Reading[] {
  const versions = [quote];
  for (const clean of CLEANINGS) versions.push(clean(versions.at(-1) ?? quote));
  return [...new Set(versions)]
    .map((version) => version.split(GAP).map(verbatim).map(withoutEdgePunctuation))
    .map((stretches) => stretches.filter((tokens) => tokens.length > 0))
    .filter((stretches) => stretches.flat().some(letters));
}

/** A quotation may end in a full stop where the RFC goes on with a comma. */
function withoutEdgePunctuation(tokens: string[]): string[] {
  const isContent = (token: string): boolean => !/^[.,;:]$/.test(token);
  return tokens.slice(tokens.findIndex(isContent), tokens.findLastIndex(isContent) + 1);
}
