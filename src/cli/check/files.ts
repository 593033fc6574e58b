/** The files of a tree, as git would list them. Git itself is not needed. */
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import ignore, { type Ignore } from 'ignore';

/** Later ones overrule earlier ones. The last is for files that git keeps and the check should not read. */
const RULE_FILES = ['.git/info/exclude', '.gitignore', '.rfcxmlignore'];
const MAX_BYTES = 16 * 1024 * 1024;
/** Git takes a file for binary when a NUL stands within this many bytes. */
const SNIFFED_BYTES = 8000;

interface Rules {
  folder: string;
  patterns: Ignore;
}

/** A path that is named is taken even if it is ignored. Links inside a folder are not followed. */
export function listFiles(paths: string[]): string[] {
  const files = paths.flatMap((path) => {
    const entry = statSync(path, { throwIfNoEntry: false });
    if (entry?.isDirectory()) return [...walk(path, rulesAbove(resolve(path)))];
    if (entry?.isFile()) return [path];
    throw new Error(`${JSON.stringify(path)} is neither a file nor a folder.`);
  });
  return [...new Map(files.map((file) => [resolve(file), file])).values()];
}

/** Undefined for a binary or a huge file. A byte-order mark stays, so that the text can be written back. */
export function readText(path: string): string | undefined {
  if (statSync(path).size > MAX_BYTES) return undefined;
  const bytes = readFileSync(path);
  return bytes.subarray(0, SNIFFED_BYTES).includes(0) ? undefined : bytes.toString();
}

function* walk(folder: string, outer: Rules[]): Generator<string> {
  const rules = [...outer, ...rulesIn(resolve(folder))];
  for (const entry of readdirSync(folder, { withFileTypes: true }).sort((a, b) =>
    a.name < b.name ? -1 : 1,
  )) {
    const path = join(folder, entry.name);
    if (entry.name === '.git' || isIgnored(rules, path, entry.isDirectory())) continue;
    if (entry.isDirectory()) yield* walk(path, rules);
    else if (entry.isFile()) yield path;
  }
}

function rulesIn(folder: string): Rules[] {
  const files = RULE_FILES.map((name) => join(folder, name)).filter((path) => existsSync(path));
  if (files.length === 0) return [];
  const patterns = ignore({ ignorecase: false, allowRelativePaths: true });
  for (const file of files) patterns.add(new TextDecoder().decode(readFileSync(file)));
  return [{ folder, patterns }];
}

/** Those of the folders from the repository's root down to this one's parent; none outside a repository. */
function rulesAbove(start: string): Rules[] {
  const rules: Rules[] = [];
  for (let folder = start; !existsSync(join(folder, '.git'));) {
    if (folder === dirname(folder)) return [];
    folder = dirname(folder);
    rules.unshift(...rulesIn(folder));
  }
  // They would leave out all that is in a folder which was asked for by name.
  return isIgnored(rules, start, true) ? [] : rules;
}

/** The innermost folder that has a rule for it decides. */
function isIgnored(rules: Rules[], path: string, isFolder: boolean): boolean {
  for (const { folder, patterns } of rules.toReversed()) {
    const name = relative(folder, path).replaceAll(sep, '/');
    const { ignored, unignored } = patterns.test(isFolder ? `${name}/` : name);
    if (ignored || unignored) return ignored;
  }
  return false;
}
