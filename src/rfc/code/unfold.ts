/** Undoes the folding of long lines that RFC 8792 defines. */

/** `=== NOTE: '\' line wrapping per RFC 8792 ===`, alone on its line: a sentence that mentions it folds nothing. */
const HEADER = /^[^\w\n]*NOTE: '(\\\\?)' line wrapping per (?:RFC|BCP) [\w ()]{1,24}[^\w\n]*\n+/;

export function isFolded(text: string): boolean {
  return HEADER.test(text);
}

/** A page break may have left a blank line at a fold. */
export function unfold(text: string): string {
  const [header, strategy] = HEADER.exec(text) ?? [];
  if (!header) return text;
  return dedent(text.slice(header.length)).replace(strategy === '\\' ? /\\\n+ */g : /\\\n+ *\\/g, '');
}

/** Without the blank lines around it, and the indentation that its lines share. */
export function dedent(text: string): string {
  const lines = text.split('\n');
  const indent = lines.reduce(
    (least, line) => (line.trim() ? Math.min(least, line.search(/\S/)) : least),
    Infinity,
  );
  return lines
    .map((line) => line.slice(indent))
    .join('\n')
    .replace(/^\n+/, '')
    .trimEnd();
}
