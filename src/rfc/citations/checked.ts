/** What the check of one citation found, as the tool and the command both report it. */
import { z } from 'zod';

export const VERDICTS = ['ok', 'no_such_rfc', 'no_such_section', 'misquoted', 'elsewhere'] as const;

const PLACE = z.object({ rfc: z.number(), section: z.string().optional(), url: z.string() });

export const CHECKED_CITATION = z.object({
  rfc: z.union([z.number(), z.string()]).describe('Or the name of a draft'),
  title: z.string().optional().describe('Of the cited RFC: a mistyped number shows here'),
  section: z.string().optional(),
  quote: z.string().optional(),
  verdict: z.enum(VERDICTS).describe('elsewhere: real words, but of another section'),
  note: z.string().optional().describe('What is wrong, or what the verdict alone would hide'),
  obsoletedBy: z.array(z.number()).optional(),
  current: z
    .array(PLACE.extend({ unsure: z.literal(true).optional() }))
    .optional()
    .describe('Where the cited section is today; whole RFCs where none was found'),
  replacement: PLACE.required()
    .optional()
    .describe('Its one clear successor in the same version of the protocol, where any quotation still holds'),
  nearest: z.array(z.object({ section: z.string(), text: z.string(), url: z.string() })).optional(),
  requirementIds: z.array(z.string()).optional().describe('The requirements whose keyword is quoted'),
  errata: z.array(z.object({ id: z.number(), status: z.string(), url: z.string() })).optional(),
  inForce: z.literal(false).optional().describe('The quoted rule was ended by a later RFC'),
  updates: z.array(PLACE.extend({ text: z.string(), reviewed: z.literal(true).optional() })).optional(),
});
export type CheckedCitation = z.infer<typeof CHECKED_CITATION>;
