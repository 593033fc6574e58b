/** Calls whose right answers are worked out beforehand by the core alone, outside the Worker. */
import type { Document } from '../../src/rfc/document/document';
import { sectionAt, sectionName } from '../../src/rfc/document/sections';

export interface Question {
  tool: string;
  args: object;
  /** A piece of the reply's JSON. */
  expected: string;
}

const MAX_QUOTE_CHARACTERS = 400;

function field(name: string, value: unknown): string {
  return JSON.stringify({ [name]: value }).slice(1, -1);
}

export function questionsOn({
  number: rfc,
  sections,
  requirements,
  definitions,
  references,
}: Document): Question[] {
  const normative = references.filter(({ kind }) => kind === 'normative').length;
  const questions = [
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
  ];
  const stated = requirements.filter(
    (rule) => !rule.inferred && !rule.in && !rule.term && rule.text.length < MAX_QUOTE_CHARACTERS,
  );
  const rule = stated[stated.length >> 1];
  if (!rule) return questions;
  const section = sectionName(sectionAt(sections, rule.sectionIndex));
  return [
    ...questions,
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
