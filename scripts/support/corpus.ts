/** A flat folder of RFCs, as the RFC Editor's rsync mirror has them: rfc9293.txt, rfc9293.xml. */
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs, type ParseArgsConfig } from 'node:util';
import { type DocumentId, documentId } from '../../src/rfc/document/id';
import { analyse, readFile } from '../../src/rfc/analyse';
import type { Document } from '../../src/rfc/document/document';
import type { Format } from '../../src/rfc/document/model';

const EXTENSIONS: Record<Format, string> = { xml: 'xml', text: 'txt' };

/** Ends a script that was called wrongly, with one line and no stack trace. */
export function usageError(message: string): never {
  console.error(message);
  process.exit(2);
}

/** The command line's options, and at most one folder. */
export function readArguments<Options extends ParseArgsConfig['options']>(
  usage: string,
  options: Options,
): ReturnType<typeof parseArgs<{ options: Options; allowPositionals: true }>> {
  try {
    const parsed = parseArgs({ options, allowPositionals: true });
    if (parsed.positionals.length > 1) throw new Error(`Unexpected argument '${parsed.positionals[1]}'`);
    return parsed;
  } catch (error) {
    return usageError(`${(error as Error).message.split('. ')[0]}.\nUsage: ${usage}`);
  }
}

export function wholeNumber(option: string, value: string, minimum = 0): number {
  if (/^\d+$/.test(value) && Number(value) >= minimum) return Number(value);
  return usageError(`${option} takes a whole number from ${minimum}, not "${value}".`);
}

/** The folder that the argument names, or else RFC_CORPUS. */
export function corpusFolder(argument?: string): string {
  const folder = argument ?? process.env.RFC_CORPUS;
  if (!folder)
    usageError(
      'Nothing was measured. Name a folder of RFCs (rfc9293.txt, ...) as the argument or in RFC_CORPUS.',
    );
  if (!existsSync(`${folder}/`)) usageError(`Nothing was measured: there is no folder ${folder}.`);
  if (!readdirSync(folder).some((name) => /^rfc\d+\.(?:txt|xml)$/.test(name)))
    usageError(`Nothing was measured: ${folder} holds no RFC (rfc9293.txt, ...).`);
  return folder;
}

/** The RFCs that the folder holds in a format, in order. */
export function rfcNumbers(folder: string, format: Format): number[] {
  const name = new RegExp(`^rfc([1-9]\\d*)\\.${EXTENSIONS[format]}$`);
  return readdirSync(folder)
    .flatMap((file) => name.exec(file)?.[1] ?? [])
    .map(Number)
    .sort((a, b) => a - b);
}

/** The same seed draws the same RFCs, in order. A size of 0 draws them all. */
export function sample(numbers: number[], size: number, seed = 1): number[] {
  if (size === 0) return numbers;
  return numbers
    .map((rfc) => ({ rfc, lot: createHash('sha256').update(`${seed}:${rfc}`).digest().readUInt32BE() }))
    .sort((a, b) => a.lot - b.lot)
    .slice(0, size)
    .map(({ rfc }) => rfc)
    .sort((a, b) => a - b);
}

export function fileName(rfc: number, format: Format): string {
  return `rfc${rfc}.${EXTENSIONS[format]}`;
}

export function hasRfc(folder: string, rfc: number, format: Format): boolean {
  return existsSync(join(folder, fileName(rfc, format)));
}

export function rfcBytes(folder: string, rfc: number, format: Format): Uint8Array {
  return readFileSync(join(folder, fileName(rfc, format)));
}

/** The format that the server would read. */
export function bestFormat(folder: string, rfc: number): Format {
  return hasRfc(folder, rfc, 'xml') ? 'xml' : 'text';
}

export function readDocument(id: DocumentId, format: Format, bytes: Uint8Array): Document {
  return analyse(readFile(id, format, bytes));
}

export function loadRfc(folder: string, rfc: number): Document {
  const format = bestFormat(folder, rfc);
  if (!hasRfc(folder, rfc, format)) usageError(`${folder} does not hold RFC ${rfc}.`);
  return readDocument(documentId(rfc), format, rfcBytes(folder, rfc, format));
}
