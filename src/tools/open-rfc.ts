/** A document together with what has happened to it since: its standing, its errata and its updates. */
import { z } from 'zod';
import { type Facts, factsOf } from '../library/facts';
import type { Holding } from '../library/library';
import { derived } from '../rfc/support/derived';
import type { Document } from '../rfc/document/document';
import { type PlacedErratum, placeErrata } from '../rfc/answer/errata/place';
import type { ToolContext } from './tool';

export interface OpenRfc {
  document: Document;
  provisional: boolean;
  facts: Facts;
  /** All of its errata, rejected ones too; empty while they are not known (see `facts.gaps`). */
  readonly errata: PlacedErratum[];
}

/** One object for as long as the document and its facts stay the same, so that what is derived from it is kept too. */
const joined = derived(({ document, provisional }: Holding) =>
  derived((facts: Facts): OpenRfc => {
    let errata: PlacedErratum[] | undefined;
    return {
      document,
      provisional,
      facts,
      // Placing them takes a while in a long RFC, and several tools show none.
      get errata() {
        return (errata ??= placeErrata(document, facts.errata ?? []));
      },
    };
  }),
);

export async function openRfc({ env, library }: ToolContext, rfc: number): Promise<OpenRfc> {
  // The document first: a number that was never issued must not cost a look-up of its metadata.
  const holding = await library.get(rfc);
  return joined(holding)(await factsOf(env, rfc));
}

const rfcs = z.array(z.number()).optional();

/** Spread this into the output schema of every tool that answers about one RFC. */
export const PROVENANCE = {
  _source: z.enum(['xml', 'text']),
  _sourceNote: z.string().optional(),
  _standing: z.object({
    status: z.string(),
    obsoletedBy: rfcs,
    current: rfcs,
    updatedBy: rfcs,
    verifiedErrata: z.number().optional(),
  }),
};
export type Provenance = z.infer<z.ZodObject<typeof PROVENANCE>>;

/** `notes` are the tool's own sentences on what it left out; the false ones are dropped. */
export function provenance(
  { document, provisional, facts }: OpenRfc,
  ...notes: (string | false | undefined)[]
): Provenance {
  const sentences = [
    provisional && 'The XML of this RFC is out of reach; this may be temporary.',
    document.format === 'text' && 'Read from plain text, which is less exact than XML.',
    ...facts.gaps,
    ...notes,
  ];
  return {
    _source: document.format,
    _sourceNote: sentences.filter(Boolean).join(' ') || undefined,
    _standing: standingOf(facts),
  };
}

const standingOf = derived(({ entry, current, errata }: Facts): Provenance['_standing'] => {
  const some = (numbers?: number[]): number[] | undefined => (numbers?.length ? numbers : undefined);
  return {
    status: entry?.status ?? 'UNKNOWN',
    obsoletedBy: some(entry?.obsoletedBy),
    current: some(current),
    updatedBy: some(entry?.updatedBy),
    verifiedErrata: errata?.filter(({ status }) => status === 'verified').length || undefined,
  };
});

/** The document's own title where it has markup; a title read from text is a guess, and the index's is not. */
export function titleOf({ document, facts }: OpenRfc): string {
  const [own, listed] = [document.front.title, facts.entry?.title];
  return (document.format === 'xml' ? own || listed : listed || own) || `RFC ${document.number}`;
}
