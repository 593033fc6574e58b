/** Where `--fix` may write: in comments and prose, and there not in what is quoted. */

/** Changelogs tell what was true then, and copies of specifications and test data are not the writer's words. */
const RECORD =
  /(?:^|[\\/])(?:(?:\.?change(?:s|set|log)|history|news|release[-_ ]?notes|releases?)(?:[-_.][^\\/]*)?(?:\.(?:mdx?|markdown|rst|txt|adoc)|[\\/])|(?:change(?:s|log)|history|news)$|(?:rfc\d+|draft-[\w-]+)\.(?:txt|xml|html)$|(?:testdata|_*fixtures_*|__snapshots__)[\\/])/i;
const PROSE = /(?:\.(?:mdx?|markdown|rst|adoc)|(?<!CMakeLists)\.txt|\bREADME)$/i;

const until = (close: string): string => `[^]*?(?:${close}|$)`;
const between = (mark: string, stop = ''): string =>
  String.raw`${mark}[^${mark}\\${stop}]*(?:\\[^][^${mark}\\${stop}]*)*${mark}`;
const SHORT_STRINGS = [between('"', '\n'), between("'", '\n')];
const STRINGS = [`"""${until('"""')}`, `'''${until("'''")}`, between('"'), between("'", '\n')];
/** Where an apostrophe opens nothing but a string, that string may have several lines. */
const LONG_STRINGS = [between('"'), between("'")];
const REGEXP = String.raw`(?<=[(,=:] ?|return )/(?![/*])(?:\\.|[^/\\\n]){1,400}/`;
/** With other templates in its `${…}`. */
const TEMPLATE = /`(?:\\[^]|\$\{(?:[^`{}]|`[^`]*`|\{[^`{}]*\})*\}|\$(?!\{)|[^`\\$])*`/.source;
/** Those of Go, Rust, C++, C# and Zig. */
const RAW_STRINGS = [
  '`[^`]*`',
  `\\bb?r(?<marks>#*)"${until('"\\k<marks>')}`,
  `\\bR"\\w*\\(${until('\\)\\w*"')}`,
  '@"(?:[^"]|"")*"',
  String.raw`\\\\.*`,
];
/** `gap` is what may stand before a bare tag: in Ruby, "list << item" opens none. */
const hereDocument = (gap = ''): string =>
  String.raw`<<<?[-~]?(?: ?['"\\]|${gap})(?<tag>[A-Za-z_]\w{0,40})\b${until(String.raw`\n\s*\k<tag>\b`)}`;
/** "%q(…)", "qq{…}" */
const QUOTE_OPERATOR = String.raw`(?:%[qQ]?|\bqq?)(?:\([^)]*\)|\{[^}]*\}|\[[^\]]*\])`;
/** "help: |", and the lines below it that are indented as far as the first. */
const BLOCK_SCALAR = /[|>][-+\d]{0,2}(?: +#.*| *)[\r\n]+(?<indent> +)\S.*(?:[\r\n]+(?:\k<indent>.*| +(?!.)))*/
  .source;
const SLASHES = `//.*|/\\*${until('\\*/')}`;

/** File names, their comments, and the literals in which a comment's mark is none. Other files are not rewritten. */
const LANGUAGES: [RegExp, string, string[]][] = [
  [/\.[cm]?[jt]sx?$/, SLASHES, [...SHORT_STRINGS, TEMPLATE, between('`'), REGEXP]],
  [
    /\.(?:[chm]|[ch]pp|cc|hh|cs|go|rs|java|kts?|scala|swift|dart|zig|proto)$/,
    SLASHES,
    [...RAW_STRINGS, ...STRINGS],
  ],
  [/\.php$/, SLASHES, [hereDocument(' ?'), ...LONG_STRINGS]],
  [/\.(?:ba|z)?sh$/, '#.*', [hereDocument(' *'), "'[^']*'", between('"')]],
  [/\.(?:rb|p[lm])$/, '#.*', [hereDocument(), QUOTE_OPERATOR, ...LONG_STRINGS]],
  [/\.(?:pyi?|exs?|toml|conf)$/, '#.*', STRINGS],
  [/\.ya?ml$/, '#.*', [BLOCK_SCALAR, ...STRINGS]],
  [/\.sql$/, '--.*', LONG_STRINGS],
  [/\.(?:lua|hs)$/, '--.*', [`\\[=*\\[${until('\\]=*\\]')}`, ...STRINGS]],
  [/\.[eh]rl$/, '%.*', STRINGS],
  [/\.(?:lisp|el|clj|abnf)$/, ';.*', [between('"')]],
  [
    /\.(?:html?|xml)$/,
    `<!--${until('-->')}`,
    [`<script${until('</script>')}`, `<!\\[CDATA${until('\\]\\]>')}`],
  ],
];

/** An attribute, a role or a link of reStructuredText: their marks quote nothing. */
const MARKUP = /="[^"\n]*"|(?::rfc:|\{rfc\})`[^`]*`|`[^`\n]*>`_/;
const QUOTED = [
  /(?<fence>`{3,9}|~{3,9})[^]*?(?:\k<fence>|(?![^]))|`[^`\n]+`/,
  /<(?<element>pre|code|blockquote)\b[^]*?(?:<\/\k<element>|(?![^]))/,
  /["“](?:(?!\n\s*\n)[^"“”\0]){0,4000}["”]|(?<!\w)['‘][^'’\n]{1,400}['’](?!\w)/,
  // A block quotation, and duvet's "//= URL".
  /^[\uFEFF \t/*#;!-]*>.*|^[ \t]*(?:\/\/|[*#;]|--)=.*/,
  /^(?<level>#+) (?:change ?log|changes|history|release notes)\b[^]*?(?:^(?=\k<level> )|(?![^]))/,
  /^(?:change ?log|changes|history|release notes)\r?\n(?<rule>[-=])\k<rule>[^]*?(?:^(?=.+\r?\n\k<rule>{3})|(?![^]))/,
];
const QUOTATIONS = new RegExp(`(${MARKUP.source})|${QUOTED.map(({ source }) => source).join('|')}`, 'gim');
/** Code or a quotation in prose: any indented block of reStructuredText, and AsciiDoc's "----". */
const SET_OFF: Record<string, RegExp> = {
  '.rst': /(?<=\n\r?\n)(?:[ \t].*(?:\r?\n|$))+/g,
  '.adoc': /^(-{4,}|_{4,}|\.{4,})\r?\n[^]*?(?:^\1|(?![^]))|^[ \t].*/gm,
};
/** In other prose: four spaces. */
const INDENTED = /(?<=^\uFEFF?|\n\r?\n|(?:^|\n)#.{0,200}\r?\n)(?:(?: {4}|\t).*(?:\r?\n|$))+/g;
/** Links lead to its anchor, which is made of its words. */
const HEADING = /^#{1,6} .*/gm;

/** The source with a NUL in place of each character that must stay, other than spaces. */
export function editableText(path: string, source: string): string {
  const [, comment, literals = []] = LANGUAGES.find(([names]) => names.test(path)) ?? [];
  if (RECORD.test(path) || !(comment ?? PROSE.test(path))) return blanked(source);
  const tokens = new RegExp(
    [`((?<![^\\s;{}(),])(?:${comment}))`, ...literals, '\\w+|\\\\?\\S'].join('|'),
    'g',
  );
  const keepFirstGroup = (whole: string, kept?: string): string => kept ?? blanked(whole);
  const setOff = SET_OFF[path.slice(path.lastIndexOf('.')).toLowerCase()] ?? INDENTED;
  const words = comment ? source.replace(tokens, keepFirstGroup) : source.replace(setOff, blanked);
  const unquoted = words.replace(QUOTATIONS, keepFirstGroup);
  return comment ? unquoted : unquoted.replace(HEADING, blanked);
}

function blanked(text: string): string {
  return text.replace(/\S/g, '\0');
}
