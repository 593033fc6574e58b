/** Calls whose right answers are worked out beforehand by the core alone, outside the Worker. */
import type { Document } from '../../../src/rfc/document/document';
import { sectionAt, sectionName } from '../../../src/rfc/document/sections';

export interface Question {
  /** The RFC that it is about. */
  rfc?: number;
  tool: string;
  args: object;
  /** A piece of the reply's JSON. */
  expected: string;
}

const MAX_QUOTE_CHARACTERS = 400;

function field(name: string, value: unknown): string {
  return JSON.stringify({ [name]: value }).slice(1, -1);
}

export const REGISTRY_QUESTIONS: Question[] = [
  ['TLS alert 116', 'certificate_required'],
  ['HTTP status 425', 'Too Early'],
  ['port 853', 'domain-s'],
].flatMap(([query, name]) =>
  Array<Question>(30).fill({ tool: 'lookup_registry', args: { query }, expected: field('name', name) }),
);

export function questionsOn(document: Document): Question[] {
  const rfc = Number(document.id.name);
  return [...onWhole(rfc, document), ...onGrammar(rfc, document), ...onRule(rfc, document)].map((each) => ({
    ...each,
    rfc,
  }));
}

function onGrammar(rfc: number, { grammar: { definitions } }: Document): Question[] {
  const rule = definitions.at(-1)?.name;
  if (!rule) return [{ tool: 'get_grammar', args: { rfc }, expected: field('count', 0) }];
  return [
    { tool: 'get_grammar', args: { rfc, rule }, expected: field('rfc', rfc) },
    { tool: 'match_grammar', args: { rfc, rule, inputs: ['lamp'] }, expected: field('input', 'lamp') },
  ];
}

function onWhole(rfc: number, { requirements, definitions, references }: Document): Question[] {
  const normative = references.filter(({ kind }) => kind === 'normative').length;
  return [
    {
      tool: 'get_rfc_structure',
      args: { rfc },
      expected: field('referenceCount', { normative, informative: references.length - normative }),
    },
    {
      tool: 'get_definitions',
      args: { rfc },
      expected: `${field('rfc', rfc)},${field('count', definitions.length)},`,
    },
    {
      tool: 'get_requirements',
      args: { rfc, detail: 'brief', includeInferred: true },
      expected: `${field('total', requirements.length)},`,
    },
    ...[
      'get_errata',
      'get_updates',
      'get_rfc_dependencies',
      'get_code',
      'get_test_vectors',
      'get_layouts',
    ].map((tool) => ({
      tool,
      args: { rfc },
      expected: field('rfc', rfc),
    })),
    {
      tool: 'search_rfcs',
      args: { query: `RFC ${rfc} security` },
      expected: `"results":[{${field('rfc', rfc)},`,
    },
    { tool: 'check_citations', args: { text: `// See RFC ${rfc}.` }, expected: field('verdict', 'ok') },
  ];
}

function onRule(rfc: number, { sections, requirements }: Document): Question[] {
  const stated = requirements.filter(
    (rule) => !rule.inferred && !rule.in && !rule.term && rule.text.length < MAX_QUOTE_CHARACTERS,
  );
  const rule = stated[stated.length >> 1];
  if (!rule) return [];
  const section = sectionName(sectionAt(sections, rule.sectionIndex));
  return [
    { tool: 'compare_rfcs', args: { from: rfc, to: rfc }, expected: field('removed', 0) },
    { tool: 'get_requirements', args: { rfc, ids: [rule.id] }, expected: field('text', rule.text) },
    {
      tool: 'validate_statement',
      args: { rfc, section, statement: rule.text },
      expected: field('text', rule.text),
    },
    {
      tool: 'verify_citation',
      args: { rfc, section, quote: rule.text },
      expected: field('verdict', 'exact'),
    },
    {
      tool: 'generate_checklist',
      args: { rfc, sections: [section] },
      expected: `# RFC ${rfc} Implementation Checklist`,
    },
    {
      tool: 'get_section',
      args: { rfc, section },
      expected: `${field('rfc', rfc)},${field('section', section)},`,
    },
    {
      tool: 'get_related_sections',
      args: { rfc, section },
      expected: `${field('rfc', rfc)},${field('section', section)},`,
    },
  ];
}
