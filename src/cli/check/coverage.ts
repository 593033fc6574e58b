/** Which requirements of one RFC the files quote. */
import { callTool } from '../call-tool';
import type { Runtime } from '../runtime';
import type { CitationInFile, Coverage, CoveredRequirement } from './report';

type RequirementsPage = { requirements: (CoveredRequirement & { superseded?: true })[] };

export async function coverageOf(
  runtime: Runtime,
  rfc: number,
  citations: CitationInFile[],
): Promise<Coverage> {
  const pages = await callTool<RequirementsPage>(runtime, 'get_requirements', { rfc, detail: 'brief' }).catch(
    (error: Error) => Promise.reject(new Error(`--coverage ${rfc}: ${error.message}`)),
  );
  const quoting = citations.filter(({ checked }) => checked.rfc === rfc && checked.requirementIds);
  const coverage: Coverage = { rfc, quoted: [], unquoted: [] };
  for (const { id, level, text, superseded } of pages.flatMap(({ requirements }) => requirements)) {
    const quotedAt = quoting
      .filter(({ checked }) => checked.requirementIds?.includes(id))
      .map(({ path, found: { line, type } }) => ({ path, line, type }));
    // duvet's "todo" marks what is still to be written, and "spec" its own list of all requirements.
    const isQuoted = quotedAt.some(({ type }) => type !== 'todo' && type !== 'spec');
    if (!superseded) coverage[isQuoted ? 'quoted' : 'unquoted'].push({ id, level, text, quotedAt });
  }
  return coverage;
}
