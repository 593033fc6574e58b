/** A document's files and test vectors, with their errata. */
import { z } from 'zod';
import { type OpenDocument, unlessEmpty } from '../../kit/open-document';
import { nameAt, type SectionName, sectionScope } from '../../kit/sections';
import { quoteValue, Refusal } from '../../platform/errors';
import { type Warning, warning, warnings } from '../../platform/warnings';
import { type Correction, correctFile } from '../../rfc/code/correct-file';
import { correctVector } from '../../rfc/code/correct-vector';
import { type CodeFile, filesOf } from '../../rfc/code/files';
import { importsOf } from '../../rfc/code/imports';
import { labelledLanguage } from '../../rfc/code/language';
import { vectorsOf } from '../../rfc/code/vectors';
import type { Document } from '../../rfc/document/document';
import { ERRATUM_STATUSES, erratumUrl } from '../../rfc/document/erratum';
import { sectionsInField } from '../../rfc/document/section-numbers';
import { ancestorsOf, sectionAt } from '../../rfc/document/sections';
import type { PlacedErratum } from '../../rfc/errata/place';
import { andMore } from '../../rfc/support/shorten';

const ERRATA = z
  .array(
    z.object({ id: z.number(), status: z.enum(ERRATUM_STATUSES), url: z.string(), applied: z.boolean() }),
  )
  .optional();
const PLACE = { section: z.string(), url: z.string() };

export const FILE = z.object({
  name: z.string().optional().describe("The module's name, or the file name that the document gives"),
  fileName: z.string().describe('A safe name to save it under, which no other file of the document has'),
  language: z.string().optional(),
  ...PLACE,
  lines: z.number(),
  excerpt: z
    .literal(true)
    .optional()
    .describe('An example or a fragment: no module, and not marked as a file'),
  imports: z.array(z.object({ name: z.string(), rfc: z.number().optional() })).optional(),
  text: z.string().optional(),
  continued: z.literal(true).optional().describe('Append its text to that of the piece before'),
  errata: ERRATA,
});
export type DescribedFile = z.infer<typeof FILE> & { text: string };

export const VECTOR = z.object({
  label: z.string().optional(),
  ...PLACE,
  hex: z.string(),
  length: z.number().describe('In bytes'),
  publishedHex: z.string().optional().describe('As printed, where errata changed it'),
  errata: ERRATA,
});
export type DescribedVector = z.infer<typeof VECTOR>;

const MAX_LISTED = 30;
/** Three times the longest module of the series. */
const MAX_FILE_CHARACTERS = 2_000_000;
const MAX_VECTOR_BYTES = 5000;

function listed(names: string[]): string {
  return names.slice(0, MAX_LISTED).join(', ') + andMore(names, MAX_LISTED);
}

function listFiles(document: Document, files: CodeFile[]): string {
  const wholeFirst = files.toSorted((a, b) => Number(!a.isWhole) - Number(!b.isWhole));
  return listed(
    wholeFirst.map((file) => `${file.fileName} (section ${nameAt(document, file.sectionIndexes[0])})`),
  );
}

export function selectFiles(
  document: Document,
  { name, section, language }: { name?: string; section?: SectionName; language?: string },
): CodeFile[] {
  const inScope = sectionScope(document, section);
  const all = filesOf(document);
  const files = all.filter(
    (file) =>
      file.sectionIndexes.some(inScope) && (!language || file.language === labelledLanguage(language)),
  );
  if (name === undefined) return files;
  const wanted = name.replace(/^["']|["']$/g, '').toLowerCase();
  const by = (names: (file: CodeFile) => (string | undefined)[]): CodeFile[] =>
    files.filter((file) => names(file).some((each) => each?.toLowerCase() === wanted));
  const found = [
    by((file) => [file.fileName]),
    by((file) => [file.name, file.givenName]),
    by((file) => [file.fileName.replace(/@[\d-]+/, '')]),
  ].find(({ length }) => length > 0);
  if (found?.length === 1) return found;
  if (found)
    throw new Refusal(
      'bad_argument',
      `${found.length} files of ${document.id.label} go by ${quoteValue(name)}: ${listFiles(document, found)}. Ask by one of those names.`,
    );
  const others = all.length > 0 ? `It has: ${listFiles(document, all)}.` : 'It has no code.';
  const where = files.length < all.length ? ' in that section or language' : '';
  throw new Refusal(
    'no_such_file',
    `${document.id.label} has no file ${quoteValue(name)}${where}. ${others}`,
  );
}

function placeOf(document: Document, index: number): { section: string; url: string } {
  return { section: nameAt(document, index), url: document.id.url(sectionAt(document.sections, index)) };
}

function describeErrata(corrections: Correction[]): z.infer<typeof ERRATA> {
  return unlessEmpty(
    corrections.map(({ erratum: { id, status }, applied }) => ({ id, status, url: erratumUrl(id), applied })),
  );
}

export function describeFile(open: OpenDocument, file: CodeFile, asPublished?: boolean): DescribedFile {
  const { document } = open;
  const { name, fileName, language, sectionIndexes, isWhole } = file;
  const errata = open.errataIn(sectionIndexes.map((index) => sectionAt(document.sections, index)));
  const { text, corrections } = correctFile(file, errata, asPublished);
  return {
    ...{ name, fileName, language, ...placeOf(document, sectionIndexes[0]) },
    lines: text.split('\n').length - 1,
    excerpt: isWhole ? undefined : true,
    imports: unlessEmpty(importsOf(document, { ...file, text })),
    errata: describeErrata(corrections),
    text,
  };
}

export function refuseTooLong(document: Document, files: CodeFile[]): void {
  const file = files.find(({ text }) => text.length > MAX_FILE_CHARACTERS);
  if (!file) return;
  const limit = MAX_FILE_CHARACTERS.toLocaleString('en');
  throw new Refusal(
    'bad_argument',
    `${file.fileName} is longer than the limit of ${limit} characters. ${document.id.label} has: ${listFiles(document, filesOf(document))}.`,
  );
}

export function selectVectors(
  open: OpenDocument,
  section?: SectionName,
): { vectors: DescribedVector[]; warnings: Warning[] } {
  const { document, errata } = open;
  const inScope = sectionScope(document, section);
  const leftOut: string[] = [];
  const vectors = document.sections.flatMap((own, index) => {
    const printed = inScope(index) ? vectorsOf(own) : [];
    if (printed.length === 0) return [];
    const numbers = [index, ...ancestorsOf(document.sections, index)].map((each) => nameAt(document, each));
    const isNamed = (erratum: PlacedErratum): boolean =>
      erratum.sectionIndexes.includes(index) ||
      sectionsInField(erratum.section).some((each) => numbers.includes(each));
    const named = new Set(errata.filter(isNamed));
    const place = placeOf(document, index);
    return printed.flatMap((vector): DescribedVector[] => {
      const { label, hex, publishedHex, corrections, doubt } = correctVector(vector, errata, named);
      const length = hex.length / 2;
      const reason = doubt ?? (length > MAX_VECTOR_BYTES && `it is longer than ${MAX_VECTOR_BYTES} bytes`);
      if (!reason)
        return [{ label, ...place, hex, length, publishedHex, errata: describeErrata(corrections) }];
      leftOut.push(`${label ? quoteValue(label) : 'a value'} in section ${place.section} (${reason})`);
      return [];
    });
  });
  return {
    vectors,
    warnings: warnings(
      leftOut.length > 0 &&
        warning('vector_left_out', `Left out: ${listed(leftOut)}.`, 'get_section has them as printed.'),
    ),
  };
}
