/** all_id2.txt: every Internet-Draft, one a line, in columns parted by tabs. Its column of authors is not read. */
import { oneLine } from '../../rfc/document/blocks';
import { type Draft, fullName, splitDraftName } from '../../rfc/document/draft';
import { readRfcNumber } from '../../rfc/document/numbers';

const COLUMNS = { name: 0, state: 2, rfc: 4, replacedBy: 5, title: 13 };

/** A last line without its end may be half a line, and is not read. */
export async function* readDraftList(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Draft> {
  const decoder = new TextDecoder();
  let unfinished = '';
  for await (const chunk of chunks) {
    const lines = (unfinished + decoder.decode(chunk, { stream: true })).split('\n');
    unfinished = lines.pop() ?? '';
    yield* lines.flatMap(draftOfLine);
  }
}

function draftOfLine(line: string): Draft | [] {
  const cells = line.split('\t');
  const cell = (column: keyof typeof COLUMNS): string => oneLine(cells[COLUMNS[column]] ?? '');
  const { name, revision } = splitDraftName(cell('name').toLowerCase()) ?? {};
  if (!name || !revision) return [];
  return {
    name,
    revision,
    state: cell('state') || undefined,
    title: cell('title') || undefined,
    becameRfc: readRfcNumber(cell('rfc')),
    replacedBy: splitDraftName(cell('replacedBy')) && cell('replacedBy'),
  };
}

/** For a mirror, which knows no more of a draft than this. */
export function draftListLine(draft: Draft): string {
  return `${fullName(draft)}${'\t'.repeat(COLUMNS.title)}${oneLine(draft.title ?? '')}\n`;
}
