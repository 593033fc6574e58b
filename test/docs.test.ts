/** What the manual and the plugin point at exists. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import MarkdownIt from 'markdown-it';
import { describe, expect, it } from 'vitest';
import { scripts } from '../package.json';

const REFERENCE = 'docs/tools.md';
const read = (path: string) => readFileSync(path, 'utf8');
const markdownIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.md'))
    .map((file) => join(folder, file));
const PAGES = ['README.md', 'CHANGELOG.md', ...markdownIn('docs'), ...markdownIn('plugin')];

const tokensOf = (page: string) => new MarkdownIt().parse(read(page), {});

/** As GitHub makes them: "## IANA's registries" has the anchor "ianas-registries". */
function anchorsOf(page: string): string[] {
  return tokensOf(page)
    .filter((_, at, tokens) => tokens[at - 1]?.type === 'heading_open')
    .map(({ content }) =>
      content
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
}

function relativeLinksOf(page: string): { file: string; anchor?: string }[] {
  return tokensOf(page)
    .flatMap(({ children }) => children ?? [])
    .flatMap((token) => token.attrGet('href') ?? token.attrGet('src') ?? [])
    .filter((link) => !/^https?:/.test(link))
    .map((link) => {
      const [path, anchor] = link.split('#');
      return { file: path ? join(dirname(page), path) : page, anchor };
    });
}

// `npm run docs -- --check` holds the reference to what the server lists.
const TOOLS = anchorsOf(REFERENCE).filter((anchor) => anchor.includes('_'));
const TOOL_NAME = new RegExp(`\\b(?:${TOOLS.map((tool) => tool.split('_')[0]).join('|')})_\\w+`, 'g');
const toolsNamedIn = (page: string) => read(page).match(TOOL_NAME) ?? [];

describe.each(PAGES)('%s', (page) => {
  it('links only to files and headings that exist', () => {
    const broken = relativeLinksOf(page).filter(
      ({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor)),
    );
    expect(broken).toEqual([]);
  });

  it('names only scripts that exist', () => {
    const commands = [...read(page).matchAll(/npm run (?:(eval|bench) ([a-z-]+)|([\w:-]+))/g)];
    const unknown = commands.filter(([, kind, name, script]) =>
      kind ? !existsSync(`scripts/${kind}/${name}.ts`) : !(script in scripts),
    );
    expect(unknown.map(([command]) => command)).toEqual([]);
  });

  it('names only tools that exist', () => {
    expect(toolsNamedIn(page).filter((name) => !TOOLS.includes(name))).toEqual([]);
  });
});

describe('the manual', () => {
  const pages = markdownIn('docs');

  it('has a place for every tool', () => {
    expect(new Set(pages.filter((page) => page !== REFERENCE).flatMap(toolsNamedIn))).toEqual(new Set(TOOLS));
  });

  it('has no page that nothing links to', () => {
    const linked = PAGES.flatMap((page) => relativeLinksOf(page).filter(({ file }) => file !== page));
    expect(pages.filter((page) => !linked.some(({ file }) => file === page))).toEqual([]);
  });
});
