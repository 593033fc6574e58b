/** What an answer from the registries leaves out or cannot vouch for. */
import type { ListedTable, StoredRegistry } from '../../store/catalog/registries/directory';
import type { LookupResult } from './look-up';
import type { RegistryOutcome } from '../../store/catalog/registries/refresh';
import { isStale } from './loading';
import { quoteValue } from '../../platform/errors';
import { type MaybeWarning, type Warning, warning } from '../../platform/warnings';
import { type DocumentId, listRfcs } from '../../rfc/document/id';
import { isUnassigned } from '../../rfc/registries/registry';
import type { OpenDocument } from '../../kit/open-document';

function titled({ id, title, registry }: ListedTable): string {
  return `${JSON.stringify(title)} (${registry.id}${id === registry.id ? '' : `/${id}`})`;
}

export function onMatch({ found: [best], unlisted, unmet = [], isByWords }: LookupResult): MaybeWarning {
  if (unlisted) {
    const lacks = `${titled(unlisted.table)} has no entry for ${quoteValue(unlisted.part.text)}`;
    // A table with a value that is not read as a number may have this one in another spelling.
    return unlisted.table.isNumeric &&
      unlisted.part.spans.some(({ kind, low, high }) => kind === 'number' && low === high)
      ? warning('unassigned', `${lacks}, so it is unassigned there.`)
      : warning('nothing_found', `${lacks} as it is written. It may be listed in another form.`);
  }
  if (unmet.length > 0)
    return warning(
      'query_ignored',
      `No entry has all of the question. These are the nearest, and lack ${unmet.map(quoteValue).join(', ')}.`,
    );
  if (isByWords)
    return warning('query_ignored', 'No entry has that as its value or name. These have its words.');
  if (!best || !isUnassigned(best.entry)) return undefined;
  const { value = 'it', name } = best.entry;
  return warning('unassigned', `The value is unassigned: ${titled(best.table)} lists ${value} as ${name}.`);
}

export function onNothing(
  { query, rfc }: { query?: string; rfc?: DocumentId },
  named?: StoredRegistry,
  cited?: OpenDocument,
  likeliest: ListedTable[] = [],
): Warning {
  if (named?.tables.length === 0)
    return warning(
      'nothing_found',
      `${named.id} has no table of entries; its page may offer a file or a module.`,
    );
  if (!rfc || query)
    return warning(
      'nothing_found',
      `No entry of the registries that were searched fits the question.${likeliest.length > 0 ? ` It may be about ${likeliest.map(titled).join(' or ')}.` : ''}`,
      'Send a value or a name with the protocol, such as "DNS type 65", or with its table as registry.',
    );
  const { current, becameRfc } = cited?.standing ?? {};
  const later = becameRfc ? [becameRfc] : current;
  return warning(
    'nothing_found',
    `No entry of the registries that were searched cites ${rfc.label}.${later ? ` IANA may cite ${listRfcs(later)} in its place.` : ''}`,
  );
}

export function onCoverage(stored: number, known: number, missing: RegistryOutcome[]): MaybeWarning {
  const failed = missing.filter(({ outcome }) => outcome === 'failed');
  const text = `${stored} of ${known} registries are stored, and were searched.`;
  const advice = 'Send registry to load and search another.';
  if (failed.length === 0) return stored < known && warning('partial_index', text, advice);
  const ids = failed.map(({ registry }) => registry).join(', ');
  return warning('index_not_loaded', `${text} Not loaded (${failed[0]?.reason}): ${ids}.`, advice);
}

export function onStale(registries: StoredRegistry[]): MaybeWarning {
  const oldest = registries.filter(isStale).sort((a, b) => a.checkedAt - b.checkedAt)[0];
  if (!oldest) return undefined;
  const day = new Date(oldest.checkedAt).toISOString().slice(0, 10);
  const text = `${oldest.id} was last compared with IANA's on ${day}, and may have changed since.`;
  return warning('standing_unknown', text);
}
