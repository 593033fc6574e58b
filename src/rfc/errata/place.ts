/** Puts errata on the sections, the units and the requirements that they are about. */
import { oneLine } from '../document/blocks';
import type { Document, Requirement } from '../document/document';
import type { Erratum } from '../document/erratum';
import { changedExcerpts, type Excerpt, QuotedText, requirementsAt } from '../document/locate';
import type { Section } from '../document/model';
import { sectionsInField } from '../document/section-numbers';
import { subtreeEnd } from '../document/sections';
import { findKeywords } from '../language/keywords';
import { letters } from '../language/wording';
import { derived } from '../support/derived';

export interface PlacedErratum extends Erratum {
  /** Where its original text stands; failing that, the sections that it names. */
  sectionIndexes: number[];
  /** The units that its original text quotes, and those of them that read differently in its corrected text. */
  quoted: Excerpt[];
  altered: Excerpt[];
  /** The requirements that read differently in its corrected text, or that it adds a rule to. */
  changed: Requirement[];
  /** Those; or, where it changes only the words around them, the requirements that it quotes. */
  touched: Requirement[];
}

const originalOf = derived(({ original }: Erratum) => new QuotedText(original));

/** Most errata name the right section, and most calls show a few sections, so most sections are never looked at. */
export class ErrataPlacer {
  constructor(private readonly document: Document) {}

  /** False only where `place` would not put it in this section. It reads no other. */
  mayQuote(erratum: Erratum, section: Section): boolean {
    const isNamed = this.#named(erratum).some((index) => this.document.sections[index] === section);
    return isNamed || originalOf(erratum).mayBeIn(section);
  }

  readonly place = derived((erratum: Erratum): PlacedErratum => {
    const { sections } = this.document;
    const roots = this.#named(erratum);
    const within = new Set(
      roots.flatMap((root) => [...sections.keys()].slice(root, subtreeEnd(sections, root))),
    );
    const quoted = originalOf(erratum).locate(sections, [...within], /global/i.test(erratum.section));
    const altered = changedExcerpts(sections, quoted, erratum.original, erratum.corrected);
    const [quotedRules, changed] = [
      requirementsAt(this.document, quoted),
      requirementsAt(this.document, altered),
    ];
    // A rule that the erratum adds has no sentence of its own in the RFC, and must not be missed.
    const last = quotedRules.findLast(({ inferred }) => !inferred);
    if (last && changed.length === 0 && addsRule(erratum)) changed.push(last);
    const sectionIndexes =
      quoted.length > 0 ? [...new Set(quoted.map(({ sectionIndex }) => sectionIndex))] : roots;
    // An RFC with keywords shows no inferred rule by default, so those alone would leave it unseen.
    const touched = changed.some(({ inferred }) => !inferred) ? changed : quotedRules;
    return { ...erratum, sectionIndexes, quoted, altered, changed, touched };
  });

  /** The sections that "3.1 and 3.2", "7.2, pg.8", "Appendix A says:" or "IANA Conside" name. */
  readonly #named = derived(({ section: field }: Erratum): number[] => {
    const [numbers, title] = [sectionsInField(field), letters(field)];
    const isNamed = (section: Section): boolean =>
      numbers.length > 0
        ? numbers.includes(section.number ?? '')
        : title.length > 5 && letters(section.title).startsWith(title);
    return this.document.sections.flatMap((section, index) => (isNamed(section) ? [index] : []));
  });
}

function addsRule({ original, corrected }: Erratum): boolean {
  return findKeywords(oneLine(corrected)).length > findKeywords(oneLine(original)).length;
}
