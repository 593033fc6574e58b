/** Takes the code out of a folder of RFCs, and tries it on yanglint and smilint, which must be on the PATH. */
import { spawnSync } from 'node:child_process';
import { createReadStream, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { correctFile } from '../../src/rfc/code/correct-file';
import { type CodeFile, filesOf, piecesOf } from '../../src/rfc/code/files';
import { importsOf } from '../../src/rfc/code/imports';
import { vectorsOf } from '../../src/rfc/code/vectors';
import { allBlocks } from '../../src/rfc/document/blocks';
import type { Erratum } from '../../src/rfc/document/erratum';
import { documentId } from '../../src/rfc/document/id';
import { ErrataPlacer } from '../../src/rfc/errata/place';
import { groupBy } from '../../src/rfc/support/collections';
import { readErrataJson } from '../../src/store/upstream/errata-json';
import { corpusFolder, loadRfc, readArguments, readDocument, rfcBytes, rfcNumbers } from '../support/corpus';

interface Module extends CodeFile {
  rfc: number;
  imports: { name: string; rfc?: number }[];
}

const folder = corpusFolder(readArguments('npm run eval code [FOLDER]', {}).positionals[0]);
const listed: Erratum[] = [];
for await (const erratum of readErrataJson(createReadStream(join(folder, 'errata.json'))))
  listed.push(erratum);
const errata = groupBy(listed, ({ rfc }) => rfc);
const missing = new Set<string>();
const modules: Module[] = [];
const counts = { files: 0, vectors: 0, doubted: 0, errataApplied: 0, marked: 0, sameFromText: 0 };

function compareWithText(rfc: number): void {
  const xml = new TextDecoder().decode(rfcBytes(folder, rfc, 'xml'));
  if (!xml.includes('markers="true"')) return;
  // Without the names of the others, only marked code is a file.
  const onlyMarked = xml.replace(/<sourcecode(?![^>]*markers="true")[^>]*?(\/?)>/g, '<sourcecode$1>');
  const { sections } = readDocument(documentId(rfc), 'xml', new TextEncoder().encode(onlyMarked));
  const printed = readDocument(documentId(rfc), 'text', rfcBytes(folder, rfc, 'text')).sections;
  const fromText = new Set(printed.flatMap((section) => piecesOf(section, false)).map(({ text }) => text));
  for (const section of sections) {
    const blocks = [...allBlocks(section.blocks)].filter((block) => 'file' in block);
    for (const { text } of piecesOf({ ...section, blocks }, true)) {
      counts.marked++;
      if (fromText.has(text)) counts.sameFromText++;
      else console.log(`Differs from the text: RFC ${rfc} section ${section.number}`);
    }
  }
}

for (const rfc of rfcNumbers(folder, 'text')) {
  const document = loadRfc(folder, rfc);
  const placed = (errata.get(rfc) ?? []).map(new ErrataPlacer(document).place);
  for (const file of filesOf(document)) {
    const { text, corrections } = correctFile(file, placed);
    counts.files += Number(file.isWhole ?? false);
    counts.errataApplied += corrections.filter(({ applied }) => applied).length;
    if (file.module && file.isWhole)
      modules.push({ ...file, text, rfc, imports: importsOf(document, { ...file, text }) });
  }
  for (const { doubt } of document.sections.flatMap(vectorsOf)) counts[doubt ? 'doubted' : 'vectors']++;
  if (document.format === 'xml') compareWithText(rfc);
}
console.log(counts);

/** A module with all that it imports, each from the RFC that is named or else the last one up to its own. */
function withImports(root: Module): Module[] | undefined {
  const found = new Map([[root.module, root]]);
  for (const { imports } of found.values()) {
    for (const { name, rfc } of imports.filter((each) => !found.has(each.name))) {
      const all = modules.filter(({ module, language }) => module === name && language === root.language);
      const source = all.findLast((each) => each.rfc <= Math.max(root.rfc, rfc ?? 0)) ?? all[0];
      if (!source) missing.add(name);
      if (!source) return undefined;
      found.set(name, source);
    }
  }
  return [...found.values()];
}

function lint(language: string, command: string, argumentsFor: (path: string) => string[]): void {
  const work = mkdtempSync(join(tmpdir(), 'rfcxml-code-'));
  // A submodule is checked as part of its module.
  const roots = modules.filter(
    (each) =>
      each.language === language &&
      !/^ *submodule /m.test(each.text) &&
      !/^ex-|example|template|-foo |namespace\s+"?\S*example/i.test(
        `${each.module} ${/namespace\s+\S+/.exec(each.text)?.[0]}`,
      ),
  );
  const passes = roots.flatMap((root, at) => {
    const files = withImports(root);
    if (!files) return [];
    const cwd = join(work, String(at));
    mkdirSync(cwd);
    for (const { module, text } of files) writeFileSync(join(cwd, `${module}.${language}`), text);
    const run = spawnSync(command, argumentsFor(`./${root.module}.${language}`), {
      cwd,
      encoding: 'utf8',
      env: { ...process.env, SMIPATH: cwd },
    });
    if (run.error) throw run.error;
    const faults = run.stderr
      .split('\n')
      .filter((line) => (language === 'mib' ? line.startsWith(`./${root.module}.`) : /err/i.test(line)));
    const isPass = run.status === 0 && (language === 'yang' || faults.length === 0);
    if (!isPass) console.log(`RFC ${root.rfc} ${root.module}: ${faults[0]?.slice(0, 200)}`);
    return [isPass];
  });
  rmSync(work, { recursive: true });
  console.log(
    `${command}: ${passes.filter(Boolean).length} of ${passes.length} pass; ${roots.length - passes.length} more import a module that is in no RFC`,
  );
}

lint('yang', 'yanglint', (path) => ['-i', '-p', '.', path]);
lint('mib', 'smilint', (path) => ['-c', '/dev/null', '-l', '1', path]);
console.log(`In no RFC: ${[...missing].join(' ')}`);
