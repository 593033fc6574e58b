/** Holds the finding of a defining section against the records for which IANA names one, with that hidden. */
import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import { findDefiningSection } from '../../../src/rfc/registries/defining-section';
import { titlePaths } from '../../../src/rfc/document/sections';
import { groupBy } from '../../../src/rfc/support/collections';
import { toRegistry } from '../../../src/rfc/registries/entries';
import { REGISTRY_IDS } from '../../../src/rfc/registries/known';
import { readRegistryXml } from '../../../src/rfc/registries/read-xml';
import { isPlaceholder } from '../../../src/rfc/registries/registry';
import { hasRfc, loadRfc, sample } from '../../support/corpus';

/** So that one RFC with hundreds of records does not decide the figure. */
const RECORDS_PER_RFC = 10;

export async function measureSections(folder: string, rfcCount: number, showsMisses: boolean): Promise<void> {
  const records = [];
  for (const id of REGISTRY_IDS) {
    const { tables } = toRegistry(
      await readRegistryXml(id, createReadStream(join(folder, 'iana', id, `${id}.xml`))),
    );
    for (const { title, entries } of tables) {
      for (const entry of entries) {
        const { rfc = 0 } = entry.references.find((each) => each.rfc && each.section && !each.ofTable) ?? {};
        const sections = entry.references.flatMap((each) => (each.rfc === rfc && each.section) || []);
        if (hasRfc(folder, rfc, 'text') && !isPlaceholder(entry))
          records.push({ rfc, sections, entry, title });
      }
    }
  }
  const byRfc = groupBy(records, ({ rfc }) => rfc);
  const parts = ['tuning', 'held-out'].map((name) => ({ name, all: 0, named: 0, same: 0, related: 0 }));
  for (const rfc of sample([...byRfc.keys()], rfcCount)) {
    const document = loadRfc(folder, rfc);
    const paths = titlePaths(document.sections);
    const isAboutIana = (number: string): boolean =>
      /IANA/.test(paths[document.sections.findIndex((each) => each.number === number)]?.join() ?? 'IANA');
    // A record that points to the RFC's request to IANA does not say where the thing is defined.
    const own = byRfc.get(rfc)?.filter(({ sections }) => !sections.every(isAboutIana)) ?? [];
    const part = parts[Number(rfc % 3 === 0)]!;
    for (const at of sample([...own.keys()], RECORDS_PER_RFC)) {
      const { sections, entry, title } = own[at]!;
      const found = document.sections[findDefiningSection(document, entry, title) ?? -1]?.number;
      const isRelated = sections.some(
        (each) => found?.startsWith(`${each}.`) || each.startsWith(`${found}.`),
      );
      part.all++;
      part.named += Number(found !== undefined);
      part.same += Number(sections.includes(found ?? ''));
      part.related += Number(isRelated);
      if (showsMisses && part.name === 'tuning' && !sections.includes(found ?? '') && !isRelated)
        console.log(`  RFC ${rfc} ${sections.join()}, not ${found}: ${entry.name ?? entry.value} (${title})`);
    }
  }
  for (const { name, all, named, same, related } of parts)
    console.log(
      `${name}: of ${all} records ${named} get a section: ${same} IANA's, ${related} its parent or a subsection`,
    );
}
