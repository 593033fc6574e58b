/** A definition as one reader found it, before repeats are dropped and its scope is known. */
export interface DefinitionCandidate {
  term: string;
  aliases: string[];
  definition: string;
  /** The text around it says that it holds only there: "In this section, ...", "where: ...". */
  local?: boolean;
  /** Only its grammar suggests a definition ("A relay is a ..."), so it yields to any other. */
  tentative?: boolean;
}

/** "In this section, ...", "for the purposes of this appendix", but not "is described in this section". */
export const LIMITED_TO_SECTION =
  /(?:\b(?:In|Within|Throughout)|\bused (?:only )?(?:in|within|throughout)|\b(?:[Ff]or|in) the (?:purposes?|rest|remainder|context) of) this (?:(?:sub)?section|appendix|example|algorithm)\b(?!,? (?:we )?(?:define|introduce|list|provide|describe))/;
