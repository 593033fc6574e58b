/** The language of a file, from its own syntax or from the document's label. */

/** Labels that say nothing of a syntax, and other spellings of one. */
const NO_LANGUAGE = ['', 'none', 'text', 'txt', 'ascii-art', 'example', 'test-vectors'];
const SPELLINGS = new Map(Object.entries({ 'asn.1': 'asn1', smiv2: 'mib', 'http-message': 'http' }));
const EXTENSIONS = new Map(Object.entries({ asn1: 'asn', xdr: 'x', bash: 'sh', python: 'py' }));
const SMI = /\b(?:OBJECT-TYPE|MODULE-IDENTITY|TEXTUAL-CONVENTION|TRAP-TYPE|OBJECT-GROUP)\b/;
/** `ip = #6.52(bytes)`, `? key => uint`, `bstr .size 4`, `point = {`: none of them is ABNF. */
const CDDL_RULE = /^[$a-zA-Z][\w.$-]*(?:<[\w, ]+>)? +\/{0,2}= /m;
const CDDL_SIGN =
  /#6\.\d+\(|\b(?:[bt]str|uint|bytes) \.[a-z]+ |(?:=>|\w:) +(?:[bt]str|uint|bool|any|text|bytes)\b/;
const XDR_SIGN = /^ *(?:union \w+ switch ?\(|program \w+ \{|(?:typedef )?(?:opaque|string) +\w+ ?<\w*>;)/m;

export function labelledLanguage(label = ''): string | undefined {
  const name =
    /^[\w.+-]*/.exec(label.toLowerCase().replace(/^(?:application|text|message)\//, ''))?.[0] ?? '';
  return NO_LANGUAGE.includes(name) ? undefined : (SPELLINGS.get(name) ?? name);
}

/** SMIng has modules too, and ends them with "};". */
export function yangDialect(text: string): string {
  return text.trimEnd().endsWith('};') ? 'sming' : 'yang';
}

export function asn1Dialect(text: string): string {
  if (/\bPIB-DEFINITIONS\b/.test(text)) return 'pib';
  return SMI.test(text) || /\bFROM\s+(?:SNMPv2-SMI|RFC1155-SMI)\b/.test(text) ? 'mib' : 'asn1';
}

/** Only from signs that no other language has. */
export function evidentLanguage(text: string): string | undefined {
  if (/^\s*<\?xml /.test(text)) return 'xml';
  if (XDR_SIGN.test(text)) return 'xdr';
  if (/^ *# *include *[<"]/m.test(text)) return 'c';
  return CDDL_RULE.test(text) && CDDL_SIGN.test(text) ? 'cddl' : undefined;
}

export function extensionOf(language = 'txt'): string {
  return EXTENSIONS.get(language) ?? language;
}
