import { describe, expect, it } from 'vitest';
import { findCitations } from '../../../src/rfc/citations/finder/find';
import { rewriteCitations } from '../../../src/rfc/citations/finder/rewrite';

const OLD = 'RFC 7231 Section 6.5.4';
const LINK = 'https://www.rfc-editor.org/rfc/rfc7231#section-6.5.4';
const replacement = {
  rfc: 9110,
  section: '15.5.5',
  url: 'https://www.rfc-editor.org/rfc/rfc9110.html#section-15.5.5',
};

/** As if every citation had been checked, and had one clear successor. */
function fix(path, source) {
  const all = findCitations(source);
  expect(all).not.toEqual([]);
  const checked = { rfc: 7231, section: '6.5.4', verdict: 'ok' as const, replacement };
  return rewriteCitations(
    path,
    source,
    all,
    all.map((found) => ({ found, checked })),
  ).text;
}

describe('--fix', () => {
  it.each([
    ['a.js', `// See ${OLD}.`],
    ['a.ts', `const url = "http://x"; // ${OLD}`],
    ['a.js', `const quote = /["\`]/;\n/**\n * It's not found: ${LINK}\n */`],
    ['a.rs', `fn f<'a>(c: &'a str) { g('"'); }\r\n/// ${OLD}`],
    ['A.java', `/** <a href="${LINK}">404</a> */`],
    ['a.py', `x = "#"\n# ${OLD}`],
    ['a.sql', `-- ${OLD}`],
    ['README.md', `## Changelog\n\nNone.\n\n## Use\n\nThe "status" follows ${OLD}.`],
    ['a.rst', 'See :rfc:`7231#section-6.5.4`.'],
    ['history.js', `// ${OLD}`],
  ])('rewrites in %s: %j', (path, source) => {
    expect(fix(path, source)).toBe(source.replace('7231', '9110').replace('6.5.4', '15.5.5'));
  });

  it.each([
    ['a constant', 'a.js', `const LABEL = "${OLD}";`],
    ['the title of a test', 'a.test.ts', `it('follows ${OLD}', () => {});`],
    ['a comment mark in a string', 'a.c', `puts("see // ${OLD}");`],
    ['a line of a template', 'a.js', `const help = \`\n// ${OLD}\n\`;`],
    ['a raw string', 'a.rs', `let s = r#"a " b\n// ${OLD}\n"#;`],
    ['a long string', 'a.py', `HELP = """\n# ${OLD}\n"""`],
    ['a here-document', 'a.sh', `cat <<EOF\n# ${OLD}\nEOF`],
    ['data', 'a.json', `{"source": "${LINK}"}`],
    ['a value', 'a.yaml', `source: ${LINK}`],
    ['a language that is not known', 'a.xyz', `// ${OLD}`],
    ['a quotation in a comment', 'a.js', `// The log says "refused by\n// ${OLD}" then.`],
    ['a block quotation', 'a.md', `> They wrote of ${OLD} then.`],
    ['a fence', 'a.md', `\`\`\`\nerror: ${OLD}\n\`\`\``],
    ['an indented block', 'a.md', `It prints\n\n    error: ${OLD}\n`],
    ['words in marks that were not found', 'a.js', `// ${OLD} has "the server found nothing there"`],
    ['a rule that was pasted, and not found', 'a.js', `// ${OLD}: A server MUST say that it found nothing`],
    ['a number that goes on', 'a.js', `// ${OLD}{1,2}`],
    ['a short range', 'a.js', `// ${OLD}–5`],
    ['a changelog', 'CHANGELOG.md', `Follow ${OLD}.`],
    ['a history', 'pkg/History.md', `Follow ${OLD}.`],
    ['release notes', 'docs/release-notes/1.0.md', `Follow ${OLD}.`],
    ['the changelog of a README', 'README.md', `## Changelog\n\n### 1.0\n\nFollow ${OLD}.`],
    ['a copy of an RFC', 'specs/rfc7540.txt', `See ${OLD}.`],
    ["duvet's annotation", 'a.rs', `//= ${LINK}\n//= type=test`],
    ["duvet's target", 'a.toml', `target = "${LINK}"`],
  ])('leaves %s', (_, path, source) => {
    expect(fix(path, source)).toBe(source);
  });
});
