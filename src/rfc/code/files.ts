/** The modules, source files and pieces of code in a document, as files. */
import { allBlocks, dedent } from '../document/blocks';
import type { Document } from '../document/document';
import type { Section, Verbatim } from '../document/model';
import { type Enclosure, findEnclosures, nameInBanner } from '../read/modules';
import { groupBy } from '../support/collections';
import { derived } from '../support/derived';
import { safeFileName, uniqueNamer } from './file-names';
import { asn1Dialect, evidentLanguage, extensionOf, labelledLanguage, yangDialect } from './language';
import { unfold } from './unfold';
import { withWholeXml } from './whole-xml';

interface Piece {
  text: string;
  language?: string;
  module?: string;
  /** The file name that the document gives. It is untrusted. */
  givenName?: string;
  /** It is a module or is marked as a file, and is no mere excerpt or example. */
  isWhole?: boolean;
  hasSentinels?: boolean;
}

export interface CodeFile extends Piece {
  name?: string;
  /** Safe on disk and in a header, and no other file of the document has it. */
  fileName: string;
  /** Its own first, then those of the further sections that it is gathered from. */
  sectionIndexes: [number, ...number[]];
}

/** `<CODE BEGINS> file "a.yang"`, `file="a.yang"`, `file a.yang`, and the same on the next line. */
const BEGINS =
  /^\s*<CODE BEGINS>(?:\s*(?:file(?:name)?\s*(?:[=:]\s*)?)?["“]([^"”\n]+\.[\w-]+)["”](?= *\n)|\s*file *(?:[=:] *)?"?([^\s"]+)"?(?= *\n))?/i;
const FILE_IN_TITLE = /(?:^|\s)([\w-]+\.[ch])$/;
/** A module of the same name that is this many times longer is the real one. */
const SKELETON_RATIO = 4;
/** The text reader guesses the others from one line, which is enough for colours but not for a claim. */
const SURE_IN_TEXT = new Set(['abnf', 'asn1', 'mib', 'yang', 'json', 'xml', 'http', 'c']);

export const filesOf = derived((document: Document): CodeFile[] => {
  const found = document.sections.flatMap((section, index) =>
    piecesOf(section, document.format === 'xml').map((piece): Omit<CodeFile, 'fileName'> => ({
      ...piece,
      sectionIndexes: [index],
    })),
  );
  const [first, ...rest] = found.filter(({ hasSentinels }) => hasSentinels);
  if (first) {
    first.text = dedent([first, ...rest].map(({ text }) => text).join('\n'));
    first.language = evidentLanguage(first.text) ?? first.language;
    first.sectionIndexes.push(...rest.map(({ sectionIndexes }) => sectionIndexes[0]));
  }
  const modules = groupBy(found, ({ module }) => module);
  const unique = uniqueNamer();
  const files = found.filter((file) => file === first || !file.hasSentinels);
  const byGivenName = groupBy(files, ({ givenName }) => givenName?.toLowerCase());
  return files.map((file) => {
    const isSkeleton = (other: Piece): boolean => other.text.length > file.text.length * SKELETON_RATIO;
    const isReal = file.module && (file.givenName || !modules.get(file.module)?.some(isSkeleton));
    const module = isReal ? file.module : undefined;
    const place = document.sections[file.sectionIndexes[0]]?.number ?? 'code';
    const plain = `${module ?? `${document.id.slug}-${place}`}.${extensionOf(file.language)}`;
    // A name that two files are given stays with neither, so that each can be asked for by its own.
    const isShared = Boolean(file.givenName && byGivenName.get(file.givenName.toLowerCase())?.[1]);
    const fileName = unique(safeFileName(file.givenName ?? plain), isShared);
    const isWhole = file.isWhole && module === file.module;
    return { ...file, text: `${file.text}\n`, module, name: module ?? file.givenName, fileName, isWhole };
  });
});

export function piecesOf(section: Section, hasMarkup: boolean): Piece[] {
  const pieces = [...allBlocks(hasMarkup ? section.blocks : withWholeXml(section.blocks))].flatMap((block) =>
    block.type === 'sourcecode' || block.type === 'artwork' ? piecesIn(block, hasMarkup) : [],
  );
  const [only, ...others] = pieces.filter(({ isWhole }) => isWhole);
  if (only && others.length === 0) only.givenName ??= FILE_IN_TITLE.exec(section.title)?.[1];
  for (const piece of pieces) if (piece.isWhole) piece.givenName ??= nameInBanner(piece.text);
  return pieces.filter(({ text }) => text.trim());
}

function piecesIn(block: Verbatim, hasMarkup: boolean): Piece[] {
  const label = labelledLanguage(block.language);
  const language = hasMarkup || SURE_IN_TEXT.has(label ?? '') ? label : undefined;
  const declared = hasMarkup ? label : undefined;
  if (block.file && !block.text.includes('<CODE BEGINS>'))
    return wholeFile(block.text, declared, block.file.name);
  const text = unfold(block.text);
  const enclosed = enclosuresIn(text).flatMap(({ kind, text: own }) => {
    if (kind === 'c') return [];
    if (kind !== 'marked')
      return wholeFile(own, declared).map((file) => ({ ...file, isWhole: !isSketch(file) }));
    const [marker = '', quoted, bare] = BEGINS.exec(own) ?? [];
    const body = own.slice(marker.length).replace(/<CODE ENDS>\s*$/, '');
    return wholeFile(body, declared ?? evidentLanguage(body) ?? language, quoted ?? bare ?? block.file?.name);
  });
  if (enclosed.length > 0) return enclosed;
  const evident = declared ?? evidentLanguage(text) ?? language;
  const wasFolded = text !== block.text;
  const isCode = block.type === 'sourcecode' || evident !== undefined || wasFolded;
  const isWhole = evident === 'c' && (/^ *#/m.test(text) || nameInBanner(text) !== undefined);
  return isCode ? [{ text, language: evident, isWhole }] : [];
}

/** YANG with "..." for a part, or without the namespace that every module has. */
function isSketch({ language, text }: Piece): boolean {
  return (
    language === 'yang' &&
    (/^ *\.\.\.+$|\{ *\.\.\. *\}/m.test(text.replace(/"[^"]*"/g, '')) ||
      !/\b(?:namespace|belongs-to)\s/.test(text))
  );
}

function wholeFile(printed: string, label?: string, givenName?: string): Piece[] {
  const text = unfold(dedent(printed));
  const file = { text, givenName, isWhole: true, language: label ?? evidentLanguage(text) };
  if (text.split('\n').every((line) => !line || /^ *\/\/\/(?: |$)/.test(line)))
    return [{ ...file, text: text.replace(/^ *\/\/\/ ?/gm, ''), hasSentinels: true }];
  const modules = enclosuresIn(text).flatMap(({ kind, name: module, text: own }) => {
    const dialectOf = kind === 'yang' ? yangDialect : asn1Dialect;
    return module ? { text: dedent(own), module, isWhole: true, language: dialectOf(own) } : [];
  });
  // A script or an XML document may quote a module.
  const isModule = modules.length > 0 && !/^\s*(?:<|#!)/.test(text);
  if (!isModule) return [file];
  return modules.length === 1 ? [{ ...file, ...modules[0], text }] : modules;
}

function enclosuresIn(text: string): (Enclosure & { text: string })[] {
  const lines = text.split('\n');
  const found = findEnclosures(lines.map((line) => ({ text: line.trim(), indent: line.search(/\S/) })));
  return found.map((each) => ({ ...each, text: lines.slice(each.start, each.end).join('\n') }));
}
