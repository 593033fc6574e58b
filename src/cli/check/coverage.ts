/** Which requirements of one RFC the files quote. */
import { json } from 'node:stream/consumers';
import { groupBy } from '../../rfc/support/collections';
import type { Runtime } from '../runtime';
import type { CitationInFile, RequirementCoverage, CoveredRequirement } from './report';

type ListedRequirement = Omit<CoveredRequirement, 'quotedAt'> & { superseded?: true };

export async function coverageOf(
  runtime: Runtime,
  rfc: number,
  citations: CitationInFile[],
): Promise<RequirementCoverage> {
  const quotations = citations
    .filter(({ checked }) => checked.rfc === rfc)
    .flatMap(({ path, found: { line, type }, checked }) =>
      (checked.requirementIds ?? []).map((id) => ({ id, place: { path, line, type } })),
    );
  const byId = groupBy(quotations, ({ id }) => id);
  const requirements = (await requirementsOf(runtime, rfc))
    .filter(({ superseded }) => !superseded)
    .map(({ id, level, text }) => ({
      id,
      level,
      text,
      quotedAt: (byId.get(id) ?? []).map(({ place }) => place),
    }));
  // duvet's "todo" marks what is still to be written, and "spec" its own list of all requirements.
  const isQuoted = ({ quotedAt }: CoveredRequirement): boolean =>
    quotedAt.some(({ type }) => type !== 'todo' && type !== 'spec');
  return {
    rfc,
    quoted: requirements.filter(isQuoted),
    unquoted: requirements.filter((each) => !isQuoted(each)),
  };
}

async function requirementsOf(runtime: Runtime, rfc: number): Promise<ListedRequirement[]> {
  const requirements: ListedRequirement[] = [];
  for (let cursor: string | undefined = ''; cursor !== undefined;) {
    const path = `/api/get_requirements?rfc=${rfc}&detail=brief&cursor=${cursor}`;
    const reply = await runtime.request(path);
    const page = (await json(reply)) as {
      requirements?: ListedRequirement[];
      nextCursor?: string;
      error?: string;
    };
    if (!page.requirements) throw new Error(`--coverage ${rfc}: ${page.error}`);
    requirements.push(...page.requirements);
    cursor = page.nextCursor;
  }
  return requirements;
}
