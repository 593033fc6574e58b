import { z } from 'zod';
import { warning } from '../../platform/warnings';
import { DOCUMENT_NAME, openDocument, unlessEmpty } from '../../kit/open-document';
import { presentRequirement, REQUIREMENT } from '../requirements/requirement';
import { checkStatement } from './statement';
import { MAX_STATEMENT_CHARACTERS } from '../../rfc/statements/validate';
import { LEVELS } from '../../rfc/language/keywords';
import { sectionAt, sectionName } from '../../rfc/document/sections';
import { roleFilter } from '../../rfc/requirements/roles/filter';
import { choice, rfcArgument, sectionArgument, text } from '../../kit/tools/arguments';
import { jsonSize, MAX_REPLY_CHARACTERS } from '../../kit/tools/paging';
import { PROVENANCE, provenance } from '../../kit/tools/provenance';
import { defineTool } from '../../kit/tools/tool';

/** For the names of the lists, and the note that says that they were cut. */
const RESERVED_CHARACTERS = 400;
/** Matches after the first few seldom decide, so they are shown only while the list is short to read. */
const MATCHES_ALWAYS_SHOWN = 5;
const MATCH_LIST_CHARACTERS = 7000;
const CUT = warning(
  'cut_short',
  'Some matches, passages or conflicts were left out, since they did not fit in one reply.',
);

const LATER_RULE = z.object({
  rfc: z.number(),
  id: z.string().optional(),
  level: z.enum(LEVELS).optional(),
  text: z.string(),
  section: z.string(),
  url: z.string(),
});

export const validateStatement = defineTool({
  name: 'validate_statement',
  title: 'Validate a statement',
  description:
    'Checks an English claim about an implementation ("Our server masks its frames") against an RFC. Returns the rules, passages and later RFCs\' rules that bear on it, best first. isValid is true or false only on a proof, given in agreements or conflicts. It is often null, which never means allowed: read what is returned and judge for yourself. Send one behaviour at a time, and name who acts.',
  input: z.strictObject({
    rfc: rfcArgument,
    statement: text(MAX_STATEMENT_CHARACTERS).describe('What the implementation does'),
    section: sectionArgument,
    detail: choice(['full', 'brief']).optional().describe('brief leaves out paragraphs and clauses'),
  }),
  output: z.object({
    rfc: DOCUMENT_NAME,
    statement: z.string(),
    analysis: z.object({ detectedLevel: z.enum(LEVELS).nullable(), detectedSubject: z.string().nullable() }),
    isValid: z.boolean().nullable(),
    matchingRequirements: z.array(
      REQUIREMENT.extend({
        _matchScore: z.number().describe('From 0 to 1: how closely it matches'),
        _matchedKeywords: z.array(z.string()),
        _subjectMatch: z.boolean(),
        _levelMatch: z.boolean(),
      }),
    ),
    passages: z
      .array(z.object({ section: z.string(), text: z.string(), url: z.string() }))
      .describe('Prose, table rows and grammar without a keyword'),
    laterRules: z.array(LATER_RULE).optional().describe('What updating RFCs say about it, best first'),
    agreements: z.array(z.object({ id: z.string(), reason: z.string() })).optional(),
    conflicts: z.array(z.object({ requirement: REQUIREMENT, reason: z.string() })),
    suggestions: z.array(z.string()).optional(),
    _verdictNote: z.string().optional(),
    ...PROVENANCE,
  }),

  async run({ rfc, statement, section, detail }, { library }) {
    const open = await openDocument(library, rfc, { ranksPassages: true, withRules: true });
    const check = await checkStatement(library, open, statement, section);
    const { level, party, isValid, suggestions, warnings } = check;
    const analysis = { detectedLevel: level ?? null, detectedSubject: party ?? null };
    const summary = { rfc: rfc.name, statement, analysis, isValid };
    const bindsParty = party ? roleFilter(open.document, party) : undefined;

    let room =
      MAX_REPLY_CHARACTERS -
      RESERVED_CHARACTERS -
      jsonSize([summary, suggestions, provenance(open, [], warnings)]);
    const fits = (item: object): boolean => (room -= jsonSize(item)) >= 0;
    const conflicts = check.conflicts
      .map(({ requirement, reason }) => ({
        requirement: presentRequirement(open, requirement, detail),
        reason,
      }))
      .filter(fits);
    const agreements = check.agreements
      .map(({ requirement: { id }, reason }) => ({ id, reason }))
      .filter(fits);
    const laterRules = check.laterRules
      .map(({ rfc, id, level, text, section, url }) => ({ rfc, id, level, text, section, url }))
      .filter(fits);
    let listed = 0;
    const matchingRequirements = check.matches
      .map(({ requirement, score, words }) => ({
        ...presentRequirement(open, requirement, detail),
        _matchScore: Math.round(score * 100) / 100,
        _matchedKeywords: words,
        _subjectMatch: Boolean(requirement.roles && bindsParty?.(requirement)),
        _levelMatch: requirement.level === level,
      }))
      .filter(
        (match, place) =>
          (listed += jsonSize(match)) <= MATCH_LIST_CHARACTERS || place < MATCHES_ALWAYS_SHOWN,
      )
      .filter(fits);
    const passages = check.passages
      .map(({ sectionIndex, text }) => {
        const place = sectionAt(open.document.sections, sectionIndex);
        return { section: sectionName(place), text, url: open.document.id.url(place) };
      })
      .filter(fits);
    return {
      ...summary,
      matchingRequirements,
      passages,
      laterRules: unlessEmpty(laterRules),
      conflicts,
      agreements: unlessEmpty(agreements),
      suggestions,
      ...provenance(open, [room < 0 && CUT], warnings),
    };
  },
});
