/** `rfcxml-mcp code`: an RFC's files, on disk. */
import { lstatSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { messageOf } from '../platform/errors';
import { safeFileName } from '../rfc/code/file-names';
import { groupBy } from '../rfc/support/collections';
import { callTool } from './call-tool';
import { COMMON_FLAGS, COMMON_HELP, printAbout, readRuntimeOptions } from './options';
import { Runtime } from './runtime';

const HELP = `Usage: rfcxml-mcp code RFC [NAME] [options]

Writes the modules and source files of an RFC or a draft, or the one called NAME, with verified errata applied.

Options:
  --out DIR          Where to write them (default: this folder)
  --imports          Also write the modules that they import
  --as-published     Apply no errata
  --force            Overwrite files that have other content
${COMMON_HELP}`;

const FLAGS = {
  ...COMMON_FLAGS,
  out: { type: 'string', default: '.' },
  imports: { type: 'boolean', default: false },
  'as-published': { type: 'boolean', default: false },
  force: { type: 'boolean', default: false },
} as const;

interface ListedFile {
  rfc: string;
  name?: string;
  fileName: string;
  excerpt?: true;
  continued?: true;
  imports?: { name: string; rfc?: number }[];
  errata?: { id: number; applied: boolean }[];
  text?: string;
}

type CodePage = { files: ListedFile[]; _warnings?: { code: string; text: string }[] };
type ReferencesPage = { normative: { rfcNumber?: number }[] };

export function isCodeCommand(): boolean {
  return parseArgs({ strict: false, options: FLAGS }).positionals[0] === 'code';
}

export async function writeCode(): Promise<number> {
  const { values, positionals } = parseArgs({ allowPositionals: true, options: FLAGS });
  if (printAbout(values, HELP)) return 0;
  // "RFC 8343" arrives as two words.
  const [rfc, name, ...extra] = positionals.slice(/^rfc$/i.test(positionals[1] ?? '') ? 2 : 1);
  if (!rfc || extra.length > 0) throw new Error('Give an RFC, and at most one name; see code --help.');
  const runtime = new Runtime(readRuntimeOptions(values), 'nowhere');
  try {
    const listed = await listFiles(runtime, rfc, name);
    const files = listed.some(({ excerpt }) => !excerpt) ? listed.filter(({ excerpt }) => !excerpt) : listed;
    if (files.length === 0) throw new Error(`No code was found in ${rfc}.`);
    const missing = values.imports ? await addImports(runtime, files) : [];
    for (const file of files) {
      const args = { rfc: file.rfc, name: file.fileName, asPublished: values['as-published'] };
      const pages = await callTool<CodePage>(runtime, 'get_code', args);
      const pieces = pages.flatMap((page) => page.files);
      file.text = pieces.map(({ text }) => text).join('');
      file.errata = pieces[0]?.errata;
      const unknown = pages[0]?._warnings?.find(({ code }) => code === 'errata_unknown');
      if (unknown) console.error(`rfcxml-mcp: ${file.fileName}: ${unknown.text}`);
    }
    writeFiles(files, values.out, values.force);
    for (const problem of missing) console.error(`rfcxml-mcp: ${problem}`);
    return missing.length > 0 ? 1 : 0;
  } finally {
    await runtime.stop();
  }
}

async function listFiles(runtime: Runtime, rfc: string, name = ''): Promise<ListedFile[]> {
  const pieces = (await callTool<CodePage>(runtime, 'get_code', { rfc, name })).flatMap(({ files }) => files);
  return pieces.filter(({ continued }) => !continued).map((file) => ({ ...file, rfc }));
}

/** Where the document names no RFC for a module, it is looked for in the normative references. Says what was not found. */
async function addImports(runtime: Runtime, files: ListedFile[]): Promise<string[]> {
  const problems = new Map<string, string>();
  const has = (name: string): boolean => files.some((file) => file.name === name);
  for (const { rfc: importer, imports = [] } of files) {
    for (const { name, rfc } of imports.filter((each) => !has(each.name))) {
      const pages = await callTool<ReferencesPage>(runtime, 'get_rfc_dependencies', { rfc: importer });
      const cited = pages.flatMap(({ normative }) => normative.flatMap(({ rfcNumber }) => rfcNumber ?? []));
      let cause = '';
      for (const source of [...(rfc ? [rfc] : []), importer, ...cited.sort((a, b) => b - a)]) {
        const there = await listFiles(runtime, String(source)).catch((error: unknown) => {
          cause ||= ` One place to look could not be read: ${messageOf(error)}`;
          return [];
        });
        files.push(...there.filter((file) => file.name === name && !file.excerpt).slice(0, 1));
        if (has(name)) break;
      }
      problems.set(name, `The import ${name} was not found in the RFCs that ${importer} cites.${cause}`);
    }
  }
  return [...problems].flatMap(([name, problem]) => (has(name) ? [] : problem));
}

/** Nothing is written unless all can be. A link in a file's place is replaced, and never followed. */
function writeFiles(files: ListedFile[], folder: string, isForced: boolean): void {
  const planned = files.map((file) => ({ ...file, path: join(folder, safeFileName(file.fileName)) }));
  const twice = [...groupBy(planned, ({ path }) => path.toLowerCase()).values()].find((same) => same[1])?.[1];
  if (twice) throw new Error(`Two RFCs have a file ${twice.path}. Write them one by one.`);
  const clashes = planned.filter(({ path, text }) => {
    const present = lstatSync(path, { throwIfNoEntry: false });
    if (present?.isDirectory()) throw new Error(`Nothing was written, since ${path} is a folder.`);
    return present && !(present.isFile() && readFileSync(path, 'utf8') === text);
  });
  if (clashes.length > 0 && !isForced)
    throw new Error(
      `Nothing was written, since these have other content: ${clashes.map(({ path }) => path).join(', ')}. --force overwrites them.`,
    );
  mkdirSync(folder, { recursive: true });
  for (const { path } of clashes) rmSync(path);
  for (const { path, text = '', errata = [] } of planned) {
    writeFileSync(path, text);
    const notes = errata.map(({ id, applied }) => `erratum ${id} ${applied ? 'applied' : 'not applied'}`);
    console.log(notes.length > 0 ? `${path} (${notes.join(', ')})` : path);
  }
}
