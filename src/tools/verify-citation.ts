import { z } from 'zod';
import { Refusal, shown } from '../platform/errors';
import { changesPassage, correctsTo } from '../rfc/answer/citation/errata';
import type { Passage } from '../rfc/answer/citation/nearest';
import { readingsOf } from '../rfc/answer/citation/readings';
import { type Finding, verifyQuotation } from '../rfc/answer/citation/verify';
import type { PlacedErratum } from '../rfc/answer/errata/place';
import { documentId } from '../rfc/document/id';
import { sectionAt } from '../rfc/document/sections';
import { ERRATUM_NOTE, erratumNote } from './amendments';
import { optional, rfcArgument, sectionName, text } from './arguments';
import { type OpenRfc, openRfc, PROVENANCE, provenance, titleOf } from './open-rfc';
import { shorten } from './paging';
import { findSections, nameAt, nearestSections, sectionScope } from './select-sections';
import { defineTool } from './tool';

const MAX_QUOTE_CHARACTERS = 4000;
const MAX_PASSAGE_CHARACTERS = 5000;
const MAX_ERRATA = 4;

export const verifyCitation = defineTool({
  name: 'verify_citation',
  title: 'Verify a citation',
  description:
    'Checks that an RFC has a section and really says some words; if not, gives the nearest real sentences and where they are. Use it before you quote or cite an RFC from memory, and on citations by others. It compares words, not meaning: for a paraphrase use validate_statement.',
  input: z.strictObject({
    rfc: rfcArgument,
    section: optional(sectionName, 'The section that is cited, such as "3.5"'),
    quote: optional(text(MAX_QUOTE_CHARACTERS), 'The quoted words; "..." marks a gap'),
  }),
  output: z.object({
    rfc: z.number(),
    verdict: z
      .enum(['exact', 'elsewhere', 'not_found', 'no_such_section'])
      .describe('elsewhere: real words, but of another section'),
    foundIn: z.array(z.string()),
    nearest: z
      .array(z.object({ section: z.string(), text: z.string(), url: z.string() }))
      .describe('The whole sentences quoted, or those most like the quotation; without one, titles'),
    errata: z.array(ERRATUM_NOTE).optional(),
    _verdictNote: z.string().optional(),
    ...PROVENANCE,
  }),

  async run({ section, quote, ...args }, context) {
    const rfc = await openRfc(context, args.rfc);
    const { document } = rfc;
    const cited = section === undefined ? [] : findSections(document, section);
    const neighbours =
      section !== undefined && cited.length === 0 ? nearestSections(document, section) : undefined;
    const { verdict, foundIn, nearest, remarks, errata } =
      quote === undefined
        ? checkSections(rfc, cited, neighbours)
        : checkQuotation(rfc, quote, neighbours ? () => false : sectionScope(document, section));

    const names = (indexes: number[]): string[] => [
      ...new Set(indexes.map((index) => nameAt(document, index))),
    ];
    const missing =
      neighbours && `There is no section ${shown(section)}; the nearest are ${names(neighbours).join(', ')}.`;
    return {
      rfc: args.rfc,
      verdict: neighbours ? ('no_such_section' as const) : verdict,
      foundIn: names(foundIn),
      nearest: nearest.map(({ sectionIndex, text }) => ({
        section: nameAt(document, sectionIndex),
        text: shorten(text, MAX_PASSAGE_CHARACTERS),
        url: documentId(args.rfc).url(sectionAt(document.sections, sectionIndex)),
      })),
      errata: errata.length > 0 ? errata.slice(0, MAX_ERRATA).map(erratumNote) : undefined,
      _verdictNote: [missing, ...remarks].filter(Boolean).join(' ') || undefined,
      ...provenance(
        rfc,
        errata.length > MAX_ERRATA && `${errata.length} errata bear on it; get_errata has them all.`,
      ),
    };
  },
});

interface Outcome extends Finding {
  errata: PlacedErratum[];
}

function checkSections(rfc: OpenRfc, cited: number[], neighbours?: number[]): Outcome {
  const titled = (sectionIndex: number): Passage => ({
    sectionIndex,
    text: sectionAt(rfc.document.sections, sectionIndex).title,
  });
  const checked = cited.length > 0 ? 'the section' : `the RFC, "${titleOf(rfc)}",`;
  return {
    verdict: 'exact',
    foundIn: cited,
    nearest: (neighbours ?? cited).map(titled),
    remarks: neighbours ? [] : [`No quote was sent: this says only that ${checked} exists.`],
    errata: [],
  };
}

function checkQuotation(rfc: OpenRfc, quote: string, isCited: (sectionIndex: number) => boolean): Outcome {
  const readings = readingsOf(quote);
  if (readings.length === 0) {
    throw new Refusal('argument', `The quote ${shown(quote)} holds no word. Send the words that are quoted.`);
  }
  const finding = verifyQuotation(rfc.document, quote, readings, isCited);
  const isReal = finding.verdict !== 'not_found';
  const errata = rfc.errata
    .filter(({ status }) => status !== 'rejected')
    .filter((erratum) =>
      isReal
        ? finding.nearest.some((passage) => changesPassage(erratum, passage))
        : correctsTo(erratum, readings),
    );
  const remark = isReal
    ? 'An erratum changes this text: see errata.'
    : "These words are an erratum's correction, not the published text.";
  return { ...finding, errata, remarks: errata.length > 0 ? [...finding.remarks, remark] : finding.remarks };
}
