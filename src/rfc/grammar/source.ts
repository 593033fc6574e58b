/** What following a grammar needs of a document. It is small, so the document itself need not stay in memory. */
import type { Document } from '../document/document';
import type { Erratum } from '../document/erratum';
import type { Grammar } from '../document/grammar';
import { type Anchored, documentId, type DocumentId } from '../document/id';
import type { ParsedRfc } from '../document/model';
import { sectionName } from '../document/sections';
import { indexTags, type Tags } from '../references/citations';
import { CORE_RULES } from './extract/core';

type Relations = Record<'updates' | 'obsoletes' | 'updatedBy' | 'obsoletedBy', number[]>;

export interface GrammarSource extends Relations {
  id: DocumentId;
  grammar: Grammar;
  sections: (Anchored & { name: string })[];
  tags: Tags;
  /** The RFCs among its references that are not marked as informative. */
  normative: number[];
  /** Its errata or its updaters are not known. */
  hasGaps?: boolean;
  /** The verified ones. */
  errata: Erratum[];
}

/** BCP 14, which nearly every RFC cites, has no grammar. */
const OF_KEYWORDS = /\bkey words\b/i;

export function sourceOf(
  { id, grammar, sections, references }: Pick<Document, 'id' | 'grammar'> & Omit<ParsedRfc, 'front'>,
  { updates = [], obsoletes = [], updatedBy = [], obsoletedBy = [] }: Partial<Relations> = {},
  errata: Erratum[] = [],
): GrammarSource {
  return {
    id,
    grammar,
    sections: sections.map((each) => ({
      name: sectionName(each),
      number: each.number,
      fragment: each.fragment,
    })),
    tags: indexTags(references),
    normative: references.flatMap(({ kind, rfcNumber, title }) =>
      kind === 'informative' || OF_KEYWORDS.test(title) ? [] : (rfcNumber ?? []),
    ),
    updates,
    obsoletes,
    updatedBy,
    obsoletedBy,
    errata: errata.filter(({ status }) => status === 'verified'),
  };
}

const coreRules = [...CORE_RULES].map(([name, body]) => ({
  name,
  text: `${name} = ${body}`,
  sectionIndex: 0,
}));

export const CORE = sourceOf({
  id: documentId(5234),
  grammar: { definitions: coreRules, citedWith: [], citedForSyntax: [] },
  sections: [{ number: 'B.1', title: 'Core Rules', depth: 2, blocks: [] }],
  references: [],
});
