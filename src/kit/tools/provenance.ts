/** The fields by which a reply says where it comes from, and what it lacks. */
import { z } from 'zod';
import { withAdvice } from '../../platform/errors';
import { type MaybeWarning, type Warning, warnings } from '../../platform/warnings';
import { DOCUMENT_NAME, type OpenDocument, STANDING, unlessEmpty } from '../open-document';

export const NOTES = {
  _sourceNote: z.string().optional(),
  _warnings: z.array(z.object({ code: z.string(), text: z.string() })).optional(),
};

/** The output schema of every tool that answers about one document ends with these. */
export const PROVENANCE = { _source: z.enum(['xml', 'text']), _standing: STANDING, ...NOTES };

type Paged = { rfc: typeof DOCUMENT_NAME; nextCursor: z.ZodOptional<z.ZodString> } & typeof PROVENANCE;

/** The output schema of a tool that answers about one document, a page at a time. */
export function pagedOutput<Own extends z.ZodRawShape>(own: Own): z.ZodObject<Own & Paged> {
  return z.object({ rfc: DOCUMENT_NAME, ...own, nextCursor: z.string().optional(), ...PROVENANCE });
}

type Notes = z.infer<z.ZodObject<typeof NOTES>> & { _verdictNote?: string };
type Provenance = z.infer<z.ZodObject<typeof PROVENANCE>> & Notes;

export function notes(onSource: Warning[], onVerdict: Warning[] = []): Notes {
  const asNote = (listed: Warning[]): string | undefined => listed.map(withAdvice).join(' ') || undefined;
  return {
    _verdictNote: asNote(onVerdict),
    _sourceNote: asNote(onSource),
    _warnings: unlessEmpty(
      [...onVerdict, ...onSource].map((each) => ({ code: each.code, text: withAdvice(each) })),
    ),
  };
}

export function provenance(open: OpenDocument, own: MaybeWarning[] = [], onVerdict?: Warning[]): Provenance {
  const all = notes(warnings(...open.warnings, ...own), onVerdict);
  return { _source: open.document.format, _standing: open.standing, ...all };
}
