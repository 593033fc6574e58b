/** What the features offer to the server. server/pages/routes.tsx lists their pages. */
import { checkCitations } from '../features/citations/check-citations';
import { compareRfcs } from '../features/compare/compare-rfcs';
import { generateChecklist } from '../features/checklist/generate-checklist';
import { getCode } from '../features/code/get-code';
import { getTestVectors } from '../features/code/get-test-vectors';
import { getDefinitions } from '../features/definitions/get-definitions';
import { getErrata } from '../features/errata/get-errata';
import { getGrammar } from '../features/grammar/get-grammar';
import { getLayouts } from '../features/layouts/get-layouts';
import { getRelatedSections } from '../features/references/get-related-sections';
import { getRequirements } from '../features/requirements/get-requirements';
import { getRfcDependencies } from '../features/references/get-rfc-dependencies';
import { getRfcStructure } from '../features/outline/get-rfc-structure';
import { getSection } from '../features/outline/get-section';
import { getUpdates } from '../features/updates/get-updates';
import { lookupRegistry } from '../features/registries/lookup-registry';
import { matchGrammar } from '../features/grammar/match-grammar';
import { searchRfcs } from '../features/search/search-rfcs';
import type { Tool } from '../kit/tools/tool';
import { validateStatement } from '../features/statements/validate-statement';
import { verifyCitation } from '../features/citations/verify-citation';

export { readResource, RESOURCE_TEMPLATES, RESOURCES } from '../features/outline/resources';
export { RESEARCH_TOOLS } from '../features/search/research-tools';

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
  getCode,
  getTestVectors,
  getLayouts,
];
