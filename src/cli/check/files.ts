/** The files of a tree, as git would list them. Git itself is not needed. */
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import ignore, { type Ignore } from 'ignore';

const OWN_RULE_FILE = '.rfcxmlignore';
/** Later ones overrule earlier ones. The last is for files that git keeps and the check should not read. */
const RULE_FILES = ['.git/info/exclude', '.gitignore', OWN_RULE_FILE];
const OPTIONS = { ignorecase: false, allowRelativePaths: true };
const MAX_BYTES = 16 * 1024 * 1024;
/** Git takes a file for binary when a NUL stands within this many bytes. */
const SNIFFED_BYTES = 8000;

interface Rules {
  folder: string;
  patterns: Ignore;
}

/** The files and folders that could not be read or written. The check goes on without them. */
export const failedPaths = new Set<string>();

export function attempt<T>(path: string, action: () => T): T | undefined {
  try {
    return action();
  } catch (error) {
    const { syscall, code } = error as NodeJS.ErrnoException;
    if (!syscall) throw error;
    failedPaths.add(path);
    return void console.error(`rfcxml-mcp: ${JSON.stringify(path)} is left out: ${syscall} gave ${code}.`);
  }
}

/** A named path is taken even if git ignores it, but pre-commit names every file, so .rfcxmlignore holds for those. */
export function listFiles(paths: string[]): string[] {
  const files = paths.flatMap((path) => {
    const entry = statSync(path, { throwIfNoEntry: false });
    if (entry?.isDirectory()) return [...walk(path, rulesAbove(resolve(path), RULE_FILES).rules)];
    if (!entry?.isFile()) throw new Error(`${JSON.stringify(path)} is neither a file nor a folder.`);
    if (!rulesAbove(resolve(path), [OWN_RULE_FILE], false).isHidden) return [path];
    console.error(`rfcxml-mcp: ${JSON.stringify(path)} is left out: ${OWN_RULE_FILE} names it.`);
    return [];
  });
  return [...new Map(files.map((file) => [resolve(file), file])).values()];
}

/** "src/a.c", from the root of the working folder's repository, as GitHub wants it. Undefined for a path outside. */
export function pathFromRoot(path: string, root = repositoryOf(resolve()) ?? resolve()): string | undefined {
  const name = relative(root, path);
  return name.split(sep)[0] === '..' || isAbsolute(name) ? undefined : name.replaceAll(sep, '/');
}

function repositoryOf(path: string): string | undefined {
  if (existsSync(join(path, '.git'))) return path;
  return path === dirname(path) ? undefined : repositoryOf(dirname(path));
}

/** Undefined for a binary or a huge file. A byte-order mark stays, so that the text can be written back. */
export function readText(path: string): string | undefined {
  if (statSync(path).size > MAX_BYTES) return undefined;
  const bytes = readFileSync(path);
  return bytes.subarray(0, SNIFFED_BYTES).includes(0) ? undefined : bytes.toString();
}

function* walk(folder: string, outer: Rules[]): Generator<string> {
  const rules = attempt(folder, () => rulesWithin(resolve(folder), outer, RULE_FILES));
  if (!rules) return;
  const entries = attempt(folder, () => readdirSync(folder, { withFileTypes: true })) ?? [];
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const path = join(folder, entry.name);
    if (entry.name === '.git' || isIgnored(rules, path, entry.isDirectory())) continue;
    if (entry.isDirectory()) yield* walk(path, rules);
    else if (entry.isFile()) yield path;
  }
}

/** The rules for what is in a folder: those of the folders around it, and its own. */
function rulesWithin(folder: string, outer: Rules[], names: string[]): Rules[] {
  // An inner "!build/" has overruled this outer "build/", which would still hide all that is in the folder.
  const rules = outer.map((each) => {
    if (!isIgnored([each], folder, true)) return each;
    const anyFolderThisDeep = '/*'.repeat(relative(each.folder, folder).split(sep).length);
    return { ...each, patterns: ignore(OPTIONS).add(each.patterns).add(`!${anyFolderThisDeep}/`) };
  });
  const files = names.map((name) => join(folder, name)).filter((path) => existsSync(path));
  const patterns = ignore(OPTIONS);
  for (const file of files) patterns.add(new TextDecoder().decode(readFileSync(file)));
  return files.length > 0 ? [...rules, { folder, patterns }] : rules;
}

/** Those from the repository's root, or else from the working folder, down to the parent of `path`. */
function rulesAbove(path: string, names: string[], isFolder = true): { rules: Rules[]; isHidden?: true } {
  const root = repositoryOf(path) ?? resolve();
  let [folder, rules] = [root, [] as Rules[]];
  for (const name of pathFromRoot(path, root)?.split('/').filter(Boolean) ?? []) {
    rules = rulesWithin(folder, rules, names);
    folder = join(folder, name);
    // They would leave out all that is in a folder which was asked for by name.
    if (isIgnored(rules, folder, isFolder || folder !== path)) return { rules: [], isHidden: true };
  }
  return { rules };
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
