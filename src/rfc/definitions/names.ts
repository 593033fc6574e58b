/** Reads a printed term into the term and its other names, and tells terms from labels. */

export interface TermNames {
  term: string;
  aliases: string[];
}

/** A definition as one reader found it, before repeats are dropped and its scope is known. */
export interface DefinitionCandidate extends TermNames {
  definition: string;
  /** The text around it says that it holds only there: "In this section, ...", "where: ...". */
  local?: boolean;
  /** Only its grammar suggests a definition ("A relay is a ..."), so it yields to any other. */
  tentative?: true;
  /** An entry of a list outside any glossary: a field of a message, a parameter, a state. */
  isField?: true;
}

const MAX_PRINTED_LENGTH = 120;
const MAX_TERM_WORDS = 7;

/** What numbers an item or opens a remark, and so names nothing. */
const LABELS = [
  /^(?:step|case|rule|option|example|figure|table|section|appendix|chapter|phase|scenario|requirement|req|note|issue|question|item|part|event|group|bit|octet|byte|rfc|version)s?[ #-]{0,2}(?:[\d.-]+[a-z]?|[ #-][A-Z])$/i, // Step 2
  /^\W*(?:0x[\da-f]+|\d+)(?:(?:\W+| to )(?:0x[\da-f]+|\d+))*(?:\W*| (?:bit|octet|byte)s?)$/i, // 0x10-0x1F, 8 bits
  /^\d+(?:[A-Z]|\.[\w.]+)(?:\.\d+)?$|^\(?[a-z]{1,3}\)$/, // 2B.1, (a)
  /^[A-Z]\d+(?:\.\d+)+$/, // A1.6.2
  /^\[|^[/|] /, // [RFC2119], an alternative in a grammar
  /^(?:(?:\w+ ){0,2}(?:notes?|examples?)|n\.?b\.?|nota bene|e\.g\.?|i\.e\.?|see(?: also)?|where|or|and|either|otherwise|then|else|not)$/i,
  /^(?:discussion|implementation|rationale|warning|caution|caveat|important|hint|remarks?|reason|answer|question)$/i,
  /^(?:(?:old|new)(?: text)?|pros?|cons?|(?:dis)?advantages?)$/i,
  /\w \/?= /, // a rule of a grammar
  /@|:\/\/|\S;\S|="|<==|==>/, // a line of an example
];
/** "R1", "REQ-13", "SEC.4.2", "G-3": the tag of a requirement. */
const TAG = /^(?:[A-Z]{1,8}[-.# ]){0,2}(?:REQ|Req|R|[A-Z]{1,8}[-.#])[ #-]?\d[\d.]{0,8}[a-z]?$/;
/** A clause, not a name: "If the state is LISTEN", "The fields are as follows", "What is it?" */
const CLAUSE =
  /^(?:if|when|for|in|on|to|it|this|these|there|we|that|otherwise|then|thus|however|also|and|or|but|as|with|from|by|after|before|see|how|what|why) (?![A-Z][a-z])| (?:is|are|was|were|be|has|have|can|will|must|should|may|MUST|SHOULD|MAY|SHALL|follows?|following|whose|which)(?: |$)| includes?$| this |^(?:REQUIRED|OPTIONAL) [a-z]|[?;,]$/;
/** In brackets after a term, a size or a type is no other name: "(8 bits)", "(i)", "(optional)". */
const NOT_A_NAME =
  /^[\d[]|^.$|^(?:see|just|not(?= [^A-Z])|section|rfc|of|in|for|as|an?|the|or|if|when|with|from|e\.g|i\.e|cf)[ .,]|\b(?:bits?|octets?|bytes?|optional|required|mandatory|recommended|variable|deprecated|obsolete|string|integer|boolean|unsigned|uint\d*|noun|verb|adjective|adj|default)\b|[=:]| \d+$/i;
const ALSO =
  /^(?:or|also(?: called| known as)?|a\.?k\.?a\.?|abbreviated(?: as| to)?|formerly)[,:]? | for short$/i;

/** "Maximum Segment Size (MSS):" gives the term and one alias. Undefined for what is no term. */
export function namesOf(printed: string): TermNames | undefined {
  if (printed.length > MAX_PRINTED_LENGTH) return undefined;
  const aliases: string[] = [];
  const bare = printed.replace(/^\$ | ?(?:[:=.]|-{1,9})$/g, '');
  const named = bare.replace(/ \[[^\]]+\]| \(([^()]+)\)/g, (bracketed, inner: string = '') => {
    const others = inner
      .replace(ALSO, '')
      .split(/,? or |, /)
      .map(unquote);
    if (!others.every((name) => isTerm(name) && !NOT_A_NAME.test(name))) return '';
    // "half-closed (local)" is one name; "len (length)" and "This-Layer-Up (tlu)" are two.
    const outer = bare.replace(bracketed, '');
    const qualifies =
      /^[a-z]+$/.test(inner) &&
      !isSubsequence(inner, outer.toLowerCase()) &&
      !isSubsequence(outer.toLowerCase(), inner);
    aliases.push(...(qualifies ? [unquote(outer)] : others));
    return qualifies ? bracketed : '';
  });
  // "RSV1, RSV2, RSV3", "Sender or Source": each can be looked up.
  const parts = named.split(/,? or |, (?:and )?|(?<=\w\w) \/ /).map(unquote);
  const term = parts.length > 1 ? named.replace(/["“”]/g, '') : unquote(named);
  if (!parts.every(isTerm) || LABELS.some((label) => label.test(term))) return undefined;
  return { term, aliases: parts.length > 1 ? [...parts, ...aliases] : aliases };
}

function isTerm(name: string): boolean {
  const clause = CLAUSE.test(name.replace(/^[A-Z](?=[a-z]+ [a-z])/, (initial) => initial.toLowerCase()));
  const balanced = !/[()]/.test(name) || name.split('(').length === name.split(')').length;
  return (
    /\p{L}/u.test(name) && name.split(' ').length <= MAX_TERM_WORDS && balanced && !clause && !TAG.test(name)
  );
}

/** Without quotation marks or the marks of emphasis. */
function unquote(name: string): string {
  return name.trim().replace(/^(?:["“'`]{1,3}([^"“”]+?)[,.:]?["”']{1,3}|([*_|/])(.{2,}?):?\2)$/, '$1$3');
}

/** "MSS" and "Maximum Segment Size": the capitals of the first are found, in order, from the start of the second. */
export function abbreviates(short: string, long: string): boolean {
  if (!/^[^.A-Z]*[A-Z][^.A-Z\d]*[A-Z\d][^.]*$/.test(short)) return false;
  const letters = short.replace(/s$|[^A-Za-z\d]/g, '').toLowerCase();
  const words = long.toLowerCase().split(/[ /-]/);
  if (words.length < 2 || words[0]?.[0] !== letters[0] || words.includes(letters)) return false;
  const initials = words.filter((word) => !/^(?:of|and|the|for|to|in|on)$/.test(word)).map((word) => word[0]);
  return isSubsequence(initials.join(''), letters) && isSubsequence(letters, words.join(''));
}

function isSubsequence(part: string, whole: string): boolean {
  let at = 0;
  return [...part].every((letter) => (at = whole.indexOf(letter, at) + 1) > 0);
}

/** Equal for "Origin Servers" and "origin server", but not for "AS" and "as". */
export function termKey(term: string): string {
  if (!/[a-z]{2}/.test(term)) return term.replace(/s$/, '');
  const key = term.toLowerCase();
  return key.endsWith('s') ? key.replace(/(?<=\w\w)ies$/, 'y').replace(/(?<=\w\w[^s])s$/, '') : key;
}
