import { checkCitations } from './check-citations';
import { compareRfcs } from './compare-rfcs';
import { generateChecklist } from './generate-checklist';
import { getDefinitions } from './get-definitions';
import { getErrata } from './get-errata';
import { getGrammar } from './get-grammar';
import { getRelatedSections } from './get-related-sections';
import { getRequirements } from './get-requirements';
import { getRfcDependencies } from './get-rfc-dependencies';
import { getRfcStructure } from './get-rfc-structure';
import { getSection } from './get-section';
import { getUpdates } from './get-updates';
import { lookupRegistry } from './lookup-registry';
import { matchGrammar } from './match-grammar';
import { searchRfcs } from './search-rfcs';
import type { Tool } from './support/tool';
import { validateStatement } from './validate-statement';
import { verifyCitation } from './verify-citation';

export const TOOLS: Tool[] = [
  getRfcStructure,
  getRequirements,
  getDefinitions,
  getRfcDependencies,
  getRelatedSections,
  validateStatement,
  generateChecklist,
  getErrata,
  getSection,
  searchRfcs,
  verifyCitation,
  compareRfcs,
  getUpdates,
  getGrammar,
  matchGrammar,
  lookupRegistry,
  checkCitations,
];

export function toolNamed(name: string): Tool | undefined {
  return TOOLS.find((tool) => tool.name === name);
}
