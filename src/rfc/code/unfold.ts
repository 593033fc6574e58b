/** Undoes the folding of long lines that RFC 8792 defines. */
import { dedent } from '../document/blocks';

/** `=== NOTE: '\' line wrapping per RFC 8792 ===`, alone on its line: a sentence that mentions it folds nothing. */
const HEADER = /^[^\w\n]*NOTE: '(\\\\?)' line wrapping per (?:RFC|BCP) [\w ()]{1,24}[^\w\n]*\n+/;

/** A page break may have left a blank line at a fold. */
export function unfold(text: string): string {
  const [header, strategy] = HEADER.exec(text) ?? [];
  if (!header) return text;
  return dedent(text.slice(header.length)).replace(strategy === '\\' ? /\\\n+ */g : /\\\n+ *\\/g, '');
}
