/** What a section's title says about the definitions in it. */
import type { Section } from '../document/model';

/** A glossary is read more freely than the body; lists in a registry or an example are forms; the rest define nothing. */
export type SectionKind = 'glossary' | 'body' | 'registry' | 'example' | 'none';

const NONE =
  /^(?:(?:normative |informative |informational )?references|bibliography|acknowledge?ments?(?! (?!and )[a-z])|contributors?|contributing authors|(?:authors?|editors?|chairs?)\W{0,2}s?\W? (?:address|information|contact)|index$|front matter$|status of this memo|(?:full )?copyright|intellectual property|(?:change|revision|document) (?:log|history)|(?:summary of |major )?changes (?:from|since))/i;
const EXAMPLE = /^(?:an? )?examples?\b|(?<!and )\b(?:examples?|scenarios|test vectors)$/i;
const REGISTRY = /\bIANA\b|\bregistration (?:template|form)|\b(?:media|MIME) (?:sub)?type registration/i;
/** "Terminology", "Conventions and Definitions", "Definition of Terms"; not "Method Definitions". */
export const GLOSSARY_TITLE =
  /\b(?:terminology|glossary|terms|acronyms?|abbreviations?|nomenclature|vocabulary|lexicon)\b|(?:^|\b(?:and|general|basic|common|additional|key|term|other|some|new) |[,&] )(?:definitions|notations?)\b|^(?:document |notational )?conventions\b/i;

/** One kind per section. A subsection is of its parent's kind unless its own title says otherwise. */
export function sectionKinds(sections: Section[]): SectionKind[] {
  const open: SectionKind[] = [];
  return sections.map(({ title, depth }) => {
    const inherited = open[depth - 1] ?? 'body';
    return (open[depth] = inherited === 'none' ? inherited : (ownKind(title) ?? inherited));
  });
}

function ownKind(title: string): SectionKind | undefined {
  if (NONE.test(title)) return 'none';
  if (REGISTRY.test(title)) return 'registry';
  if (EXAMPLE.test(title)) return 'example';
  return GLOSSARY_TITLE.test(title) ? 'glossary' : undefined;
}
