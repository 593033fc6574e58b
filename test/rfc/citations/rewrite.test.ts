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
    ['a.py', `x = 1 << n\n# ${OLD}`],
    ['a.rb', `list << item # it's last\n# ${OLD}`],
    ['a.sh', `cat << eof\ntext\neof\necho 'a\\'\n# ${OLD}`],
    ['a.yml', `help: |\n  text\n\n  more\n# ${OLD}`],
    ['a.js', `const a = \`\${b ? \`c\` : ''}\`;\n// HTTP/1.1 follows ${OLD}`],
    ['a.rst', `Changes\n=======\n\nNone.\n\nUse\n===\n\nSee ${OLD}.`],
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
    ['a here-document with a long tag', 'a.sh', `cat <<END_HELP\n# ${OLD}\nEND_HELP`],
    ['a here-document with a small tag', 'a.sh', `cat << eof\n# ${OLD}\neof`],
    ["Ruby's here-document", 'a.rb', `warn <<~ERROR_1\n  # ${OLD}\nERROR_1`],
    ["Ruby's quote operator", 'a.rb', `warn %q(\n# ${OLD}\n)`],
    ['a string of several lines', 'a.sql', `SELECT '\n-- ${OLD}\n';`],
    ['a block scalar', 'a.yaml', `help: |\r\n  Text\r\n\r\n  # ${OLD}\r\nnext: 1`],
    ['a nested template', 'a.js', `const a = \`\${b.map((c) => \`\n// ${OLD}\n\`)}\`;`],
    ['a raw string with two marks', 'a.rs', `let s = r##"a "#\n// ${OLD}\n"##;`],
    ['a string after a verbatim one', 'a.cs', `f(@"C:\\", " // ${OLD}");`],
    ["Lua's long string", 'a.lua', `s = [[\n-- ${OLD}\n]]`],
    ['character data', 'a.xml', `<![CDATA[ <!-- ${OLD} --> ]]>`],
    ['a build script', 'CMakeLists.txt', `add_test(a grep [[${OLD}]])`],
    ['a fence in a longer one', 'a.md', `\`\`\`\`\n\`\`\`\n${OLD}\n\`\`\`\n\`\`\`\``],
    ['an indented block under a heading', 'a.md', `# Output\n    ${OLD}`],
    ['a literal block', 'a.rst', `It prints::\n\n  ${OLD}`],
    ['a listing', 'a.adoc', `----\n${OLD}\n----`],
    ['preformatted text', 'a.md', `<pre>\n${OLD}\n</pre>`],
    ['a quotation behind a byte-order mark', 'a.md', `\uFEFF> ${OLD}`],
    ['an underlined changelog', 'README.rst', `Changelog\n=========\n\nFollow ${OLD}.`],
    ['a changelog by another name', 'CHANGELOG.markdown', `Follow ${OLD}.`],
    ['a heading, and the link to it', 'a.md', `- [${OLD}](#rfc-7231-section-654)\n\n## ${OLD}`],
    ['a number that may be a version', 'a.js', '// Implements the RFC 7231 1.1 protocol'],
    ['a citation beside another section', 'a.js', `// ${OLD} has 404, while Section 6.5.5 has 405.`],
    ['a citation that the next line goes on with', 'a.js', `// See ${OLD}\n// and Section 6.5.5.`],
    ['a citation with a page', 'a.js', `// ${OLD}, page 59`],
    ['history', 'a.js', `// This was formerly in ${OLD}.`],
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
