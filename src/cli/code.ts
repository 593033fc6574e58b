/** `rfcxml-mcp code`: an RFC's files, on disk. */
import { lstatSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { parseArgs } from 'node:util';
import { safeFileName } from '../rfc/code/file-names';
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
  section: string;
  excerpt?: true;
  imports?: { name: string; rfc?: number }[];
  errata?: { id: number; applied: boolean }[];
  text?: string;
}

/** One list of a tool's reply, over all its pages. */
type Collect = <Item>(tool: string, list: string, args: Record<string, string>) => Promise<Item[]>;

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
    const collect = collector(runtime, { asPublished: String(values['as-published']) });
    const all = await listFiles(collect, rfc, name);
    const files = all.some(({ excerpt }) => !excerpt) ? all.filter(({ excerpt }) => !excerpt) : all;
    if (files.length === 0) throw new Error(`No code was found in ${rfc}.`);
    const missing = values.imports ? await addImports(collect, files) : [];
    for (const file of files) {
      const pieces = await collect<ListedFile>('get_code', 'files', {
        rfc: file.rfc,
        name: file.fileName,
        section: file.section,
      });
      file.text = pieces.map(({ text }) => text).join('');
    }
    writeFiles(files, values.out, values.force);
    if (missing.length > 0)
      console.error(`rfcxml-mcp: No RFC was found for these imports: ${missing.join(', ')}.`);
    return missing.length > 0 ? 1 : 0;
  } finally {
    await runtime.stop();
  }
}

function collector(runtime: Runtime, codeOptions: Record<string, string>): Collect {
  const said = new Set<string>();
  return async <Item>(tool: string, list: string, args: Record<string, string>) => {
    const items: Item[] = [];
    for (let cursor: string | undefined = ''; cursor !== undefined;) {
      const query: URLSearchParams = new URLSearchParams({
        ...args,
        ...(tool === 'get_code' && codeOptions),
        cursor,
      });
      const page = (await json(await runtime.request(`/api/${tool}?${query.toString()}`))) as Record<
        string,
        Item[]
      > & { error?: string; nextCursor?: string; _warnings?: { code: string; text: string }[] };
      if (page.error) throw new Error(page.error);
      for (const { code, text } of page._warnings ?? [])
        if (code === 'errata_unknown' && !said.has(text) && said.add(text))
          console.error(`rfcxml-mcp: ${text}`);
      items.push(...(page[list] ?? []));
      cursor = page.nextCursor;
    }
    return items;
  };
}

async function listFiles(collect: Collect, rfc: string, name = ''): Promise<ListedFile[]> {
  const pieces = await collect<ListedFile & { continued?: true }>('get_code', 'files', { rfc, name });
  return pieces.filter(({ continued }) => !continued).map((file) => ({ ...file, rfc }));
}

/** Where the document names no RFC for a module, it is looked for in the normative references. Gives those not found. */
async function addImports(collect: Collect, files: ListedFile[]): Promise<string[]> {
  const wanted = new Set<string>();
  const has = (name: string): boolean => files.some((file) => file.name === name);
  for (const { rfc: importer, imports = [] } of files) {
    for (const { name, rfc } of imports.filter((each) => !has(each.name))) {
      wanted.add(name);
      const cited = await collect<{ rfcNumber?: number }>('get_rfc_dependencies', 'normative', {
        rfc: importer,
      });
      const newestFirst = cited.flatMap(({ rfcNumber }) => rfcNumber ?? []).sort((a, b) => b - a);
      for (const source of [...(rfc ? [rfc] : []), importer, ...newestFirst]) {
        // A reference that cannot be read is only one place fewer to look in.
        const found = (await listFiles(collect, String(source)).catch(() => [])).find(
          (file) => file.name === name && !file.excerpt,
        );
        if (found) files.push(found);
        if (found) break;
      }
    }
  }
  return [...wanted].filter((name) => !has(name));
}

/** Nothing is written unless all can be. A link in a file's place is replaced, and never followed. */
function writeFiles(files: ListedFile[], folder: string, isForced: boolean): void {
  const planned = files.map((file) => ({ ...file, path: join(folder, safeFileName(file.fileName)) }));
  const twice = planned.find(({ path }, at) => planned.findIndex((other) => other.path === path) < at);
  if (twice) throw new Error(`Two RFCs have a file ${twice.path}. Write them one by one.`);
  const clashes = planned.filter(({ path, text }) => {
    const present = lstatSync(path, { throwIfNoEntry: false });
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
