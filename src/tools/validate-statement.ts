import { z } from 'zod';
import { warning } from '../platform/warnings';
import { DOCUMENT_NAME, openDocument } from '../queries/open-document';
import { REQUIREMENT } from '../queries/requirement';
import { checkStatement } from '../queries/statement';
import { MAX_STATEMENT_CHARACTERS } from '../rfc/answer/statements/validate';
import { LEVELS } from '../rfc/document/document';
import { roleFilter } from '../rfc/extract/roles/filter';
import { rfcArgument, sectionArgument, text } from './support/arguments';
import { jsonSize, MAX_REPLY_CHARACTERS } from './support/paging';
import { PROVENANCE, provenance } from './support/provenance';
import { presentRequirement } from './support/requirement';
import { defineTool } from './support/tool';

/** For the names of the two lists, and the note that says that they were cut. */
const RESERVED_CHARACTERS = 400;
const CUT = warning(
  'cut_short',
  'Some matches or conflicts were left out, since they did not fit in one reply.',
);

export const validateStatement = defineTool({
  name: 'validate_statement',
  title: 'Validate a statement',
  description:
    'Checks a plain-English claim about an implementation ("Our server masks its frames") against an RFC. Returns the rules that bear on it, and isValid: false for a conflict, true if none contradicts it, null if that cannot be told. It compares words and is sometimes wrong: read the rules. Send one behaviour at a time, and name who acts.',
  input: z.strictObject({
    rfc: rfcArgument,
    statement: text(MAX_STATEMENT_CHARACTERS).describe('What the implementation does'),
    section: sectionArgument,
  }),
  output: z.object({
    rfc: DOCUMENT_NAME,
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

  async run({ rfc, statement, section }, { library }) {
    const open = await openDocument(library, rfc);
    const check = checkStatement(open, statement, section);
    const { level, actor, isValid, suggestions, warnings } = check;
    const analysis = { detectedLevel: level ?? null, detectedSubject: actor ?? null };
    const summary = { rfc: rfc.name, statement, analysis, isValid };
    const bindsActor = actor ? roleFilter(open.document, actor) : undefined;

    let room =
      MAX_REPLY_CHARACTERS -
      RESERVED_CHARACTERS -
      jsonSize([summary, suggestions, provenance(open, [], warnings)]);
    const fits = (item: object): boolean => (room -= jsonSize(item)) >= 0;
    const conflicts = check.conflicts
      .map(({ requirement, reason }) => ({
        requirement: presentRequirement(open, requirement, 'brief'),
        reason,
      }))
      .filter(fits);
    const matchingRequirements = check.matches
      .map(({ requirement, score, words }) => ({
        ...presentRequirement(open, requirement),
        _matchScore: Math.round(score * 100) / 100,
        _matchedKeywords: words,
        _subjectMatch: Boolean(requirement.roles && bindsActor?.(requirement)),
        _levelMatch: requirement.level === level,
      }))
      .filter(fits);
    return {
      ...summary,
      matchingRequirements,
      conflicts,
      suggestions,
      ...provenance(open, [room < 0 && CUT], warnings),
    };
  },
});
