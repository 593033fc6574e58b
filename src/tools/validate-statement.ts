import { z } from 'zod';
import { type Document, LEVELS, type Requirement } from '../rfc/document/document';
import { roleFilter } from '../rfc/extract/roles/filter';
import {
  isValid,
  MAX_STATEMENT_CHARACTERS,
  type Validation,
  validateStatement as validate,
} from '../rfc/answer/statements/validate';
import { required, rfcArgument, sectionArgument, text } from './arguments';
import { openRfc, PROVENANCE, provenance } from './open-rfc';
import { jsonSize, MAX_REPLY_CHARACTERS } from './paging';
import { presentRequirement, REQUIREMENT } from './present-requirement';
import { sectionScope } from './select-sections';
import { defineTool } from './tool';
import { afterErrata, suggestionsFor, verdictNote } from './verdict-notes';

/** For the names of the two lists, and the note that says that they were cut. */
const RESERVED_CHARACTERS = 200;
const CUT_NOTE = 'Some matches or conflicts were left out, since they did not fit in one reply.';

export const validateStatement = defineTool({
  name: 'validate_statement',
  title: 'Validate a statement',
  description:
    'Checks a plain-English claim about an implementation ("Our server masks its frames") against an RFC. Returns the rules that bear on it, and isValid: false for a conflict, true if none contradicts it, null if that cannot be told. It compares words and is sometimes wrong: read the rules. Send one behaviour at a time, and name who acts.',
  input: z.strictObject({
    rfc: rfcArgument,
    statement: required(text(MAX_STATEMENT_CHARACTERS), 'What the implementation does'),
    section: sectionArgument,
  }),
  output: z.object({
    rfc: z.number(),
    statement: z.string(),
    analysis: z.object({ detectedLevel: z.enum(LEVELS).nullable(), detectedSubject: z.string().nullable() }),
    isValid: z.boolean().nullable(),
    matchingRequirements: z.array(
      REQUIREMENT.extend({
        _matchScore: z.number().describe('From 0 to 1: how likely this is the deciding rule'),
        _matchedKeywords: z.array(z.string()),
        _subjectMatch: z.boolean(),
        _levelMatch: z.boolean(),
      }),
    ),
    conflicts: z.array(z.object({ requirement: REQUIREMENT, reason: z.string() })),
    suggestions: z.array(z.string()).optional(),
    _verdictNote: z.string().optional(),
    ...PROVENANCE,
  }),

  async run(args, context) {
    const rfc = await openRfc(context, args.rfc);
    const { document } = rfc;
    const inScope = sectionScope(document, args.section);
    const validation = validate(document, args.statement, ({ sectionIndex }) => inScope(sectionIndex));
    const verdicts = validation.verdicts.map((verdict) => afterErrata(rfc, verdict));
    const summary = {
      rfc: args.rfc,
      statement: args.statement,
      analysis: { detectedLevel: validation.level ?? null, detectedSubject: validation.actor ?? null },
      isValid: isValid(verdicts),
    };
    const notes = { suggestions: suggestionsFor(verdicts), _verdictNote: verdictNote(rfc, verdicts) };

    let room = MAX_REPLY_CHARACTERS - RESERVED_CHARACTERS - jsonSize([summary, notes, provenance(rfc)]);
    const fits = (item: object): boolean => (room -= jsonSize(item)) >= 0;
    const conflicts = verdicts
      .flatMap(({ outcome, grounds }) => (outcome === 'conflict' ? grounds : []))
      .filter(
        (ground, place, all) =>
          all.findIndex(({ requirement }) => requirement === ground.requirement) === place,
      )
      .map(({ requirement, reason }) => ({
        requirement: presentRequirement(rfc, requirement, 'brief'),
        reason,
      }))
      .filter(fits);
    const matchingRequirements = validation.matches
      .map(({ requirement, score, words }) => ({
        ...presentRequirement(rfc, requirement),
        _matchScore: Math.round(score * 100) / 100,
        _matchedKeywords: words,
        _subjectMatch: bindsActor(document, validation, requirement),
        _levelMatch: requirement.level === validation.level,
      }))
      .filter(fits);
    return {
      ...summary,
      matchingRequirements,
      conflicts,
      ...notes,
      ...provenance(rfc, room < 0 && CUT_NOTE),
    };
  },
});

function bindsActor(document: Document, { actor }: Validation, requirement: Requirement): boolean {
  return Boolean(actor && requirement.roles && roleFilter(document, actor)?.(requirement));
}
