/** Three ways of working with the tools, for a user to pick from the client's menu. */
import {
  type GetPromptResult,
  type Prompt,
  ProtocolError,
  ProtocolErrorCode,
} from '@modelcontextprotocol/server';
import { quoteValue } from '../../platform/errors';
import { documentName } from '../../kit/tools/arguments';

interface Workflow extends Prompt {
  /** `rfc` is a label, "RFC 9110"; the other arguments are the user's own words. */
  write(rfc: string, args: Record<string, string | undefined>): string[];
}

const RFC = { name: 'rfc', description: 'RFC number, such as 6455, or a draft name', required: true };
const ROLE = { name: 'role', description: 'The side that you build: client, server, proxy…' };

const CHECK_STANDING =
  'Call get_rfc_structure first. If _standing says that the RFC has been replaced, tell me what is in force before you go on.';
const QUOTE_EXACTLY =
  'Quote requirements exactly, with their ids. Where one carries errata or updatedBy, go by the correction and say so.';

function asRole(role: string | undefined): string {
  return role ? `, in the role ${JSON.stringify(role)}` : '';
}

const WORKFLOWS: Workflow[] = [
  {
    name: 'implement_rfc',
    title: 'Implement an RFC',
    description: 'Plan and write an implementation from the requirements of one role.',
    arguments: [RFC, ROLE, { name: 'section', description: 'Only this section' }],
    write: (rfc, { role, section }) => [
      `Help me implement ${section ? `section ${JSON.stringify(section)} of ` : ''}${rfc}${asRole(role)}.`,
      CHECK_STANDING,
      'Get the checklist with generate_checklist, every page of it. Read each section with get_section before you write its code, and use get_rfc_dependencies to see which other RFCs are needed.',
      'Take syntax from get_grammar, and try your test strings with match_grammar. Take codes and other values on the wire from lookup_registry.',
      'Cover every mandatory item with a test, and list each SHOULD that you depart from, with the reason.',
      QUOTE_EXACTLY,
    ],
  },
  {
    name: 'review_against_rfc',
    title: 'Review code against an RFC',
    description: 'Check code for what it does against, or leaves out of, an RFC.',
    arguments: [RFC, ROLE, { name: 'code', description: 'The code, or where to find it' }],
    write: (rfc, { role, code }) => [
      `Review my code against ${rfc}${asRole(role)}.`,
      CHECK_STANDING,
      'Go through generate_checklist for the sections that the code touches. For each item say: met, broken, or not shown by the code, with the place in the code.',
      'For doubtful behaviour use validate_statement, and judge by the rules, passages and later rules that it returns. Pass the comments through check_citations. Report broken MUSTs first.',
      QUOTE_EXACTLY,
      code ? `The code:\n\n${code}` : 'Ask me for the code if you do not have it.',
    ],
  },
  {
    name: 'migrate_from_obsolete_rfc',
    title: 'Move from an obsolete RFC',
    description: 'Find what must change in code or documents that follow a replaced RFC.',
    arguments: [{ ...RFC, description: 'The replaced RFC, such as 7231' }],
    write: (rfc) => [
      `My code follows ${rfc}. Help me move it to what is in force today.`,
      'Call compare_rfcs with it as "from", and read every page. Its pairing is by likeness of words, so check it against the successor\'s own "Changes from" section, with get_section.',
      'List first what changes behaviour: changed levels, removed requirements and new ones. A removed one with "similar" may live on there. Then pass my code through check_citations, which gives the new place of each section that it cites.',
      QUOTE_EXACTLY,
    ],
  },
];

export const PROMPTS: Prompt[] = WORKFLOWS.map(({ write, ...prompt }) => prompt);

function invalid(message: string): ProtocolError {
  return new ProtocolError(ProtocolErrorCode.InvalidParams, message);
}

export function getPrompt(name: string, args: Record<string, string> = {}): GetPromptResult {
  const workflow = WORKFLOWS.find((known) => known.name === name);
  const names = WORKFLOWS.map((known) => known.name).join(', ');
  if (!workflow) throw invalid(`There is no prompt ${quoteValue(name)}. The prompts are: ${names}.`);
  const { data: rfc, error } = documentName.safeParse(args.rfc);
  if (!rfc) throw invalid(`rfc cannot be ${quoteValue(args.rfc)}. ${error.issues[0]?.message}`);
  const text = workflow.write(rfc.label, args).join('\n\n');
  return { description: workflow.description, messages: [{ role: 'user', content: { type: 'text', text } }] };
}
