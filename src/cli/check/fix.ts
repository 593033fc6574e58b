/** `--fix`: writes the files whose obsolete citations have a clear successor. */
import { isUtf8 } from 'node:buffer';
import { accessSync, constants, lstatSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import writeFileAtomic from 'write-file-atomic';
import { findCitations } from '../../rfc/citations/finder/find';
import { rewriteCitations } from '../../rfc/citations/finder/rewrite';
import { groupBy } from '../../rfc/support/collections';
import { attempt } from './files';
import type { CitationInFile, CitingFile } from './report';

/** Returns the citations that were rewritten, and brings `files` up to date. */
export function fixFiles(files: CitingFile[], citations: CitationInFile[]): CitationInFile[] {
  const byPath = groupBy(citations, ({ path }) => path);
  return files.flatMap((file) => {
    const own = byPath.get(file.path) ?? [];
    if (!own.some(({ checked }) => checked.replacement)) return [];
    return attempt(file.path, () => fixFile(file, own)) ?? [];
  });
}

function fixFile(file: CitingFile, citations: CitationInFile[]): CitationInFile[] {
  const leave = (reason: string): [] => {
    console.error(`rfcxml-mcp: ${file.path} is not rewritten: ${reason}.`);
    return [];
  };
  const bytes = readFileSync(file.path);
  if (!isUtf8(bytes)) return leave('it is not UTF-8');
  const source = bytes.toString();
  if (!isDeepStrictEqual(findCitations(source), file.found)) return leave('it changed during the check');
  const { text, rewritten } = rewriteCitations(file.path, source, file.found, citations);
  if (rewritten.length === 0) return [];
  try {
    // A rename would replace a read-only file too.
    accessSync(file.path, constants.W_OK);
  } catch {
    return leave('it is read-only');
  }
  // The superuser has access to every file.
  if (!(statSync(file.path).mode & constants.S_IWUSR)) return leave('it is read-only');
  removeLeftovers(file.path, text);
  writeFileAtomic.sync(file.path, text);
  file.found = findCitations(text);
  return rewritten;
}

/** A run that was killed outright before its rename left "a.js.1234567890". Only the very same text proves that it is ours. */
function removeLeftovers(path: string, text: string): void {
  for (const name of readdirSync(dirname(path))) {
    if (/^(.+)\.\d{5,10}$/.exec(name)?.[1] !== basename(path)) continue;
    const leftover = join(dirname(path), name);
    if (lstatSync(leftover).isFile() && readFileSync(leftover, 'utf8') === text) rmSync(leftover);
  }
}
