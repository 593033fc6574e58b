import { generateChecklist } from './generate-checklist';
import { getDefinitions } from './get-definitions';
import { getErrata } from './get-errata';
import { getRelatedSections } from './get-related-sections';
import { getRequirements } from './get-requirements';
import { getRfcDependencies } from './get-rfc-dependencies';
import { getRfcStructure } from './get-rfc-structure';
import type { Tool } from './tool';

export const TOOLS: Tool[] = [
  getRfcStructure,
  getRequirements,
  getDefinitions,
  getRfcDependencies,
  getRelatedSections,
  generateChecklist,
  getErrata,
];

export function toolNamed(name: string): Tool | undefined {
  return TOOLS.find((tool) => tool.name === name);
}
