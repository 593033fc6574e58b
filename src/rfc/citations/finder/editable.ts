/** Where `--fix` may write: in comments and prose, and there not in what is quoted. */

/** Changelogs tell what was true then, and copies of specifications and test data are not the writer's words. */
const RECORD =
  /(?:^|[\\/])(?:(?:\.?change(?:s|set|log)|history|news|release[-_ ]?notes|releases)(?:[-_.][^\\/]*)?(?:\.(?:md|rst|txt|adoc)|[\\/])|(?:change(?:s|log)|history|news)(?:\.(?:md|rst|txt|adoc))?$|(?:rfc\d+|draft-[\w-]+)\.(?:txt|xml|html)$|(?:testdata|_*fixtures_*|__snapshots__)[\\/])/i;
const PROSE = /(?:\.(?:mdx?|markdown|rst|txt|adoc)|\bREADME)$/i;

const until = (close: string): string => `[^]*?(?:${close}|$)`;
const between = (mark: string, stop = ''): string =>
  String.raw`${mark}[^${mark}\\${stop}]*(?:\\[^][^${mark}\\${stop}]*)*${mark}`;
const SHORT_STRINGS = [between('"', '\n'), between("'", '\n')];
const STRINGS = [`"""${until('"""')}`, `'''${until("'''")}`, between('"'), between("'", '\n')];
const REGEXP = String.raw`(?<=[(,=:] ?)/(?![/*])(?:\\.|[^/\\\n]){1,400}/`;
const RAW_STRINGS = ['`[^`]*`', `\\br#+"${until('"#')}`, `\\bR"\\w*\\(${until('\\)\\w*"')}`];
const HERE_DOCUMENT = String.raw`<<<?[-~]? ?['"]?(?<tag>[A-Z]{2,20})\b${until(String.raw`\n\s*\k<tag>\b`)}`;
const SLASHES = `//.*|/\\*${until('\\*/')}`;

/** File names, their comments, and the literals in which a comment's mark is none. Other files are not rewritten. */
const LANGUAGES: [RegExp, string, string[]][] = [
  [/\.[cm]?[jt]sx?$/, SLASHES, [...SHORT_STRINGS, between('`'), REGEXP]],
  [
    /\.(?:[chm]|[ch]pp|cc|hh|cs|go|rs|java|kts?|scala|swift|dart|zig|proto)$/,
    SLASHES,
    [...RAW_STRINGS, ...STRINGS],
  ],
  [/\.php$/, SLASHES, [HERE_DOCUMENT, ...STRINGS]],
  [/\.(?:pyi?|rb|p[lm]|(?:ba|z)?sh|exs?|toml|ya?ml|conf)$/, '#.*', [HERE_DOCUMENT, ...STRINGS]],
  [/\.(?:sql|lua|hs)$/, '--.*', STRINGS],
  [/\.[eh]rl$/, '%.*', STRINGS],
  [/\.(?:lisp|el|clj|abnf)$/, ';.*', [between('"')]],
  [/\.(?:html?|xml)$/, `<!--${until('-->')}`, [`<script${until('</script>')}`]],
];

/** An attribute, a role or a link of reStructuredText: their marks quote nothing. */
const MARKUP = /="[^"\n]*"|(?::rfc:|\{rfc\})`[^`]*`|`[^`\n]*>`_/;
const QUOTED = [
  /(?<fence>```|~~~)[^]*?(?:\k<fence>|(?![^]))|`[^`\n]+`/,
  /["“](?:(?!\n\s*\n)[^"“”\0]){0,4000}["”]|(?<!\w)['‘][^'’\n]{1,400}['’](?!\w)/,
  // A block quotation, and duvet's "//= URL".
  /^[ \t/*#;!-]*>.*|^[ \t]*(?:\/\/|[*#;]|--)=.*/,
  /^(?<level>#+) (?:change ?log|changes|history|release notes)\b[^]*?(?:^(?=\k<level> )|(?![^]))/,
];
const QUOTATIONS = new RegExp(`(${MARKUP.source})|${QUOTED.map(({ source }) => source).join('|')}`, 'gim');
/** In prose, an indented block is code or a quotation. */
const INDENTED = /(?<=\n\r?\n)(?:(?: {4}|\t).*\r?\n?)+/g;

/** The source with a NUL in place of each character that must stay, other than spaces. */
export function editableText(path: string, source: string): string {
  const [, comment, literals = []] = LANGUAGES.find(([names]) => names.test(path)) ?? [];
  if (RECORD.test(path) || !(comment ?? PROSE.test(path))) return blanked(source);
  const tokens = new RegExp(
    [`((?<![^\\s;{}(),])(?:${comment}))`, ...literals, '\\w+|\\\\?\\S'].join('|'),
    'g',
  );
  const keepFirstGroup = (whole: string, kept?: string): string => kept ?? blanked(whole);
  const words = comment ? source.replace(tokens, keepFirstGroup) : source.replace(INDENTED, blanked);
  return words.replace(QUOTATIONS, keepFirstGroup);
}

function blanked(text: string): string {
  return text.replace(/\S/g, '\0');
}
