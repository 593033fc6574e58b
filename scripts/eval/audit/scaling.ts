/** Measures whether the time to read and analyse a text grows in step with its size. */
import { documentId } from '../../../src/rfc/document/id';
import { readDocument } from '../../support/corpus';

const USUAL_SIZE = 100_000;
const FACTOR = 10;
/** Ten times the text may take this many times as long; a quadratic step would take a hundred. */
const MAX_GROWTH = 30;
/** Shorter times are mostly noise. */
const MIN_MILLISECONDS = 5;
const RUNS = 2;

const RULE = 'A client MUST send the "token" (see Section 1) unless it is a proxy.';

/** Each shape is a piece of text to repeat. */
const SHAPES: Record<string, (n: number) => string> = {
  'ordinary sections': (n) =>
    `${(n % 900) + 1}.${Math.floor(n / 900) + 1}.  Title ${n}\n\n   ${RULE}\n   ${RULE}\n\n   o  ${RULE}\n\n`,
  'one paragraph': () => `   ${RULE}\n`,
  'one line of sentences': () => `${RULE} `,
  'one line of one word': () => 'a',
  'one line of spaces': (n) => (n % 50_000 ? ' ' : 'a'),
  'one line of dots': () => '. ',
  'one line of rules': () => '+--',
  'one list': () => '   o  It MUST hold\n',
  'ever deeper lists': (n) => `${' '.repeat(n % 60)}- It MUST hold.\n`,
  'lead-ins': () => '   It MUST do the following:\n\n',
  'items that lead in': () => '   o  It MUST do the following:\n',
  sums: () => '   One:    00f2    01a3\n           ----    ----\n   Sum:    f5e7    f89a\n\n   It is so.\n\n',
  terms: (n) => `   term${n}:  It MAY be so.\n`,
  'a boxed table': (n) => (n % 2 ? '   | a   | MUST |\n' : '   +=====+======+\n'),
  'an aligned table': (n) => `   row ${n % 10}     MUST     MAY\n${n % 5 ? '' : '\n'}`,
  'rules among items': () =>
    '   +-----+\n   The keeper of the lantern trims the wick each night before it is lit.\n   - It is lit.\n',
  'a drawing': () => '   |   +--->  x\n\n',
  'unclosed modules': () => '   module a {\n\n   <CODE BEGINS>\n\n',
  'a table of contents': (n) => `${n ? '' : 'Contents\n\n'}   ${n % 900}. Title ........ 1\n`,
  references: (n) => `${n ? '' : 'References\n\n'}   [R${n}]  Doe, J., "Title", RFC 1, 1969.\n\n`,
  pages: (n) => `   ${RULE}\n\nDoe     [Page ${n}]\n\f\nRFC 1     Title     May 1990\n\n`,
  hyphens: (n) => `   the imple-\n   mentation ${n} of an implementation\n`,
};

function millisecondsFor(piece: (n: number) => string, size: number): number {
  let text = '1.  Introduction\n\n';
  for (let n = 0; text.length < size; n++) text += piece(n);
  const bytes = new TextEncoder().encode(text);
  const times = Array.from({ length: RUNS }, () => {
    // Processor time, which other work on the machine does not stretch.
    const start = process.cpuUsage();
    readDocument(documentId(1), 'text', bytes);
    return process.cpuUsage(start).user / 1000;
  });
  return Math.min(...times);
}

/** Returns whether every shape scales. */
export function reportScaling(): boolean {
  const verdicts = Object.entries(SHAPES).map(([shape, piece]) => {
    const usual = millisecondsFor(piece, USUAL_SIZE);
    const large = millisecondsFor(piece, USUAL_SIZE * FACTOR);
    const holds = large <= Math.max(usual, MIN_MILLISECONDS) * MAX_GROWTH;
    console.log(
      `${holds ? 'ok  ' : 'FAIL'} ${shape}: ${usual.toFixed(0)} ms for 100 kB, ${large.toFixed(0)} ms for 1 MB`,
    );
    return holds;
  });
  return verdicts.every(Boolean);
}
