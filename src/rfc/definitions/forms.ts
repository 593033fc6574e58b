/** Tells a filled-in form (a registration, an address, a catalogue entry) from a list of definitions. */

/** These head a box of a form wherever they stand. */
const BOX =
  /^(?:(?:[\w-]+ )?(?:references?|descriptions?|contact|considerations)|e-?mail|phone|telephone|tel|fax|(?:author\/)?change controller|(?:specification|reference|defining) documents?(?:\(s\))?|published specification|person (?:&|and) e-?mail.*|intended usage|restrictions(?: on usage)?|possible responses|(?:additional|related|further) information|(?:required|optional) parameters|applications? (?:that|which) use.*|applicable protocol|(?:file extension|magic number|macintosh file type code)(?:s|\(s\))?|(?:media |mime (?:media )?)?(?:sub)?type name|definition|purpose|summary|comments?|issues|measurement units?|conformance|format definition)$/i;
/** These do too when the list is a form; elsewhere they may be fields of a message. */
const BOX_OR_FIELD =
  /^(?:(?:[\w-]+ ){0,2}(?:name|value)|status|uri|url|xml|namespace|prefix|authors?|title|date|subject|from|to|cc|code|type|syntax|usage|meaning|default|organi[sz]ation|address|specification|notes?|examples?|discussion|assignee)$/i;

/** Fewer may be fields, such as RSV1 to RSV3. */
const MIN_COUNTERS = 4;

export function isFormBox(printedTerm: string): boolean {
  return BOX.test(bare(printedTerm));
}

/** Half of a form's terms are headings of boxes, and one at least is nothing else. */
export function isForm(printedTerms: string[]): boolean {
  const boxes = printedTerms.filter((term) => isFormBox(term) || BOX_OR_FIELD.test(bare(term)));
  return boxes.length * 2 >= printedTerms.length && boxes.some(isFormBox);
}

/** "OP01", "OP02", ... differ only in a number; "A", "B", ... follow the alphabet. */
export function areCounters(printedTerms: string[]): boolean {
  const terms = printedTerms.map(bare);
  const numbered = new Set(terms.map((term) => term.replace(/\d+/g, ''))).size === 1;
  const lettered = terms.every((term, at) => term.length === 1 && parseInt(term, 36) === 10 + at);
  return terms.length >= MIN_COUNTERS && (numbered || lettered);
}

function bare(printedTerm: string): string {
  return printedTerm.replace(/ ?:$/, '');
}
