/**
 * Measures verify_citation: sentences cut from the published text must verify as exact, against the text and
 * against the XML, and none may with its keyword changed.
 *
 *   npm run eval citations -- [FOLDER] [--sample 300] [--seed 1] [--misses 10]
 */
import { documentId } from '../../src/rfc/document/id';
import { locateQuote } from '../../src/rfc/citations/verify';
import { decode } from '../../src/rfc/read/decode';
import type { Document } from '../../src/rfc/document/document';
import type { Format } from '../../src/rfc/document/model';
import { asPrinted } from '../../src/rfc/read/text/printed';
import { record } from '../accuracy/tally';
import {
  corpusFolder,
  rfcBytes,
  rfcNumbers,
  sample,
  readArguments,
  readDocument,
  usageError,
  wholeNumber,
} from '../support/corpus';

const SENTENCES_PER_RFC = 60;
const TARGET_PERCENT = 99;
const MIN_WORDS = 8;
const KEYWORD = /\b(?:MUST|SHALL|SHOULD|MAY)\b(\s+NOT\b)?/;

/** A footer, and the header of the next page. */
const PAGE_LINES = /^.*\[Page \d+\] *$|^\f?RFC \d+ {2}.*$/gm;

interface Tally {
  rfcs: number;
  sentences: number;
  missed: string[];
  altered: number;
  passed: string[];
}

/**
 * Sentences as someone would copy them, line breaks and all. Nothing of the readers is used: prose is two or
 * more lines with no gaps or drawing in them, and a sentence runs from a capital to a full stop.
 */
function cutSentences(text: string): string[] {
  const isProse = (paragraph: string): boolean =>
    paragraph.includes('\n') && !/\S {3,}\S|[|+=_.-]{3}|\. \. |\||\[Page /.test(paragraph);
  return text
    .replaceAll('\r', '')
    .split(/\n\s*\n/)
    .slice(1)
    .filter(isProse)
    .flatMap((paragraph) => paragraph.trim().split(/(?<=[a-z)\]]{2}\.)\s+(?=[A-Z])/))
    .filter((sentence) => /^[A-Z][a-z ]/.test(sentence) && sentence.endsWith('.'))
    .filter((sentence) => sentence.split(/\s+/).length >= MIN_WORDS);
}

/** Another keyword, a NOT added or dropped, and the keyword in lower case. */
function alterations(sentence: string): string[] {
  if (!KEYWORD.test(sentence)) return [];
  return [
    sentence.replace(KEYWORD, (keyword, not = '') => (keyword.startsWith('MUST') ? 'SHOULD' : 'MUST') + not),
    sentence.replace(KEYWORD, (keyword, not) => (not ? keyword.replace(not, '') : `${keyword} NOT`)),
    sentence.replace(KEYWORD, (keyword) => keyword.toLowerCase()),
  ];
}

function isExact(document: Document, quote: string): boolean {
  return locateQuote(document, quote).length > 0;
}

function measure(folder: string, rfcs: number[], format: Format, seed: number): Tally {
  const tally: Tally = { rfcs: rfcs.length, sentences: 0, missed: [], altered: 0, passed: [] };
  const squeeze = (text: string): string => text.replace(/\s+/g, ' ');
  for (const rfc of rfcs) {
    const text = asPrinted(decode(documentId(rfc), 'text', rfcBytes(folder, rfc, 'text')));
    const published = squeeze(text.replace(PAGE_LINES, ''));
    const document = readDocument(documentId(rfc), format, rfcBytes(folder, rfc, format));
    const sentences = cutSentences(text);
    for (const at of sample([...sentences.keys()], SENTENCES_PER_RFC, seed)) {
      const sentence = sentences[at] ?? '';
      tally.sentences++;
      if (!isExact(document, sentence)) tally.missed.push(`RFC ${rfc}: ${squeeze(sentence)}`);
      // An RFC may say the altered sentence too, of another case.
      for (const altered of alterations(sentence).filter(
        (other) => !published.includes(squeeze(other).slice(1, -1)),
      )) {
        tally.altered++;
        if (isExact(document, altered)) tally.passed.push(`RFC ${rfc}: ${squeeze(altered)}`);
      }
    }
  }
  return tally;
}

function report(format: Format, { rfcs, sentences, missed, altered, passed }: Tally, shown: number): boolean {
  record(`citations, ${format}: sentences verified`, sentences - missed.length, sentences);
  record(`citations, ${format}: changed keywords caught`, altered - passed.length, altered);
  const percent = (100 * (sentences - missed.length)) / sentences;
  console.log(
    `${format}: ${rfcs} RFCs; ${percent.toFixed(2)}% of ${sentences} sentences exact; ` +
      `${passed.length} of ${altered} with a changed keyword exact`,
  );
  for (const miss of missed.slice(0, shown)) console.log(`  not verified  ${miss}`);
  for (const pass of passed.slice(0, shown)) console.log(`  let through   ${pass}`);
  return percent >= TARGET_PERCENT && passed.length === 0;
}

const { values, positionals } = readArguments(
  'npm run eval citations -- [DIR] [--sample 300] [--seed 1] [--misses 10]',
  {
    sample: { type: 'string', default: '300' },
    seed: { type: 'string', default: '1' },
    misses: { type: 'string', default: '10' },
  },
);
const whole = (name: keyof typeof values): number => wholeNumber(`--${name}`, values[name]);

const folder = corpusFolder(positionals[0]);
const texts = new Set(rfcNumbers(folder, 'text'));
if (texts.size === 0) usageError(`${folder} holds no RFC as text.`);
for (const format of ['text', 'xml'] as const) {
  const rfcs = sample(
    rfcNumbers(folder, format).filter((rfc) => texts.has(rfc)),
    whole('sample'),
    whole('seed'),
  );
  if (rfcs.length > 0 && !report(format, measure(folder, rfcs, format, whole('seed')), whole('misses')))
    process.exitCode = 1;
}
