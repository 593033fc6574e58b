/** A document's ABNF as it is stored: the rules in their own words, and where the names that they lack may come from. */

/** One `name = …` or `name =/ …`. A name may have several, where the document's words differ. */
export interface RuleDefinition {
  name: string;
  /** As printed, from the name to the last comment. It may be ill-formed. */
  text: string;
  sectionIndex: number;
  /** Later sections that give it again with the same elements, as a collected grammar does. */
  repeatedIn?: number[];
  /** The document says that it takes the place of an earlier rule. */
  isReplacement?: true;
}

export interface Grammar {
  definitions: RuleDefinition[];
  /** By a name in lower case, the RFCs that are cited with it, in a prose value, a comment or a sentence. */
  citedWith: [name: string, rfcs: number[]][];
  /** The RFCs that are cited where the document speaks of its grammar. */
  citedForSyntax: number[];
  /** The older notations allow white space between words without showing it. Absent where none is implied. */
  impliedSpace?: 'stated' | 'perhaps';
}
