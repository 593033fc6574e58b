/** Reads, stamps and checks the files of data/reviews/. */
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { z } from 'zod';
import { defaultRules, type Document, type Requirement } from '../../src/rfc/document/document';
import { EFFECTS } from '../../src/rfc/document/update';
import { findRole, roleNames } from '../../src/rfc/requirements/roles/filter';
import { shortHash } from '../../src/rfc/support/short-hash';
import { follow } from '../../src/rfc/updates/pointers';
import { rulesIn } from '../../src/rfc/updates/reviewed';
import type { Review, ReviewEntry } from '../../src/rfc/updates/review';
import { documentOf } from './documents';
import { endingFaults, readChange, type ReadChange } from './endings';

const FOLDER = 'data/reviews';
const pointers = z.array(z.string()).min(1);
const ENTRY = z
  .strictObject({
    effect: z.enum(EFFECTS).optional(),
    old: pointers.optional(),
    keeps: pointers.optional(),
    new: pointers,
    at: pointers.optional(),
    roles: pointers.optional(),
    extension: z.literal(true).optional(),
  })
  .refine(({ old, effect, at }) => (old ? !at : !effect), '"effect" goes with "old", and "at" without it');

function fileOf(later: number): string {
  return `${FOLDER}/rfc${later}.json`;
}

export function reviewedRfcs(): number[] {
  return readdirSync(FOLDER).flatMap((name) => /^rfc(\d+)\.json$/.exec(name)?.slice(1).map(Number) ?? []);
}

export function readReview(later: number): Review {
  const parsed = z
    .record(z.string().regex(/^\d+$/), z.array(ENTRY))
    .safeParse(JSON.parse(readFileSync(fileOf(later), 'utf8')));
  if (!parsed.success) throw new Error(`${fileOf(later)}:\n${z.prettifyError(parsed.error)}`);
  return parsed.data;
}

/** The rules whose keywords stand in what some pointers mean. */
export function rulesAt(document: Document, written: string[] = []): Requirement[] {
  return defaultRules(
    document,
    rulesIn(
      document,
      written.flatMap((pointer) => follow(document, pointer)?.units ?? []),
    ),
  );
}

/** The review as its file should have it: a hash on every pointer, and an entry on each line. */
function stamped(later: number, faults: string[]): string {
  const stamp = (rfc: number, written: string[]): string[] =>
    written.map((pointer) => {
      const hash = follow(documentOf(rfc), pointer)?.hash;
      if (!hash) faults.push(`${fileOf(later)}: "${pointer}" points at nothing in RFC ${rfc}`);
      return hash ? `${pointer.split('#')[0]}#${hash}` : pointer;
    });
  const role = (rfc: number, name: string): string => {
    const found = findRole(documentOf(rfc), name)?.name;
    if (!found)
      faults.push(
        `${fileOf(later)}: RFC ${rfc} has no role "${name}", but ${roleNames(documentOf(rfc)).join(', ')}`,
      );
    return found ?? name;
  };
  const kept = (rfc: number, old: string[] | undefined, id: string): string => {
    if (!rulesAt(documentOf(rfc), old).some((rule) => rule.id === id))
      faults.push(`${fileOf(later)}: "old" does not hold ${id} of RFC ${rfc}`);
    return id;
  };
  const line = (earlier: number, entry: ReviewEntry): string =>
    JSON.stringify({
      ...entry,
      old: entry.old && stamp(earlier, entry.old),
      keeps: entry.keeps?.map((id) => kept(earlier, entry.old, id)),
      new: stamp(later, entry.new),
      at: entry.at && stamp(earlier, entry.at),
      roles: entry.roles?.map((name) => role(earlier, name)),
    });
  const pairs = Object.entries(readReview(later)).map(([earlier, entries = []]) => {
    const lines = entries.map((entry) => `\n    ${line(Number(earlier), entry)}`);
    return `  "${earlier}": [${lines.join(',')}${lines.length > 0 ? '\n  ' : ''}]`;
  });
  return `{\n${pairs.join(',\n')}\n}\n`;
}

function report(faults: string[]): void {
  for (const fault of faults) console.error(fault);
  if (faults.length > 0) process.exitCode = 1;
}

export function stampReview(later: number): void {
  const faults: string[] = [];
  writeFileSync(fileOf(later), stamped(later, faults));
  for (const [earlier, entries = []] of Object.entries(readReview(later))) {
    const added = rulesAt(
      documentOf(later),
      entries.flatMap((entry) => entry.new),
    ).length;
    console.log(
      `RFC ${later} on RFC ${earlier}: ${entries.length} entries, which bring ${added} of its ${defaultRules(documentOf(later)).length} rules`,
    );
    for (const { effect = 'note', old } of entries) {
      const rules = rulesAt(documentOf(Number(earlier)), old).map(({ text }) => `\n    ${text.slice(0, 90)}`);
      if (old)
        console.log(
          `  ${effect} ${old.map((pointer) => pointer.split('#')[0]).join(' ')}:${rules.join('') || ' no keyword'}`,
        );
    }
  }
  report(faults);
}

/** The Worker learns from the list which RFCs have a review, and when a stored reading is out of date. */
export function checkReviews(): void {
  const faults: string[] = [];
  const numbers = reviewedRfcs();
  const changes: ReadChange[] = [];
  const hashes = numbers.map((later) => {
    const text = readFileSync(fileOf(later), 'utf8');
    if (stamped(later, faults) !== text) faults.push(`${fileOf(later)} is not stamped`);
    for (const [earlier, entries = []] of Object.entries(readReview(later)))
      changes.push(
        ...entries.filter(({ old }) => old).map((entry) => readChange(later, Number(earlier), entry)),
      );
    return [later, shortHash(text)];
  });
  faults.push(...endingFaults(changes));
  const list = `${JSON.stringify(Object.fromEntries(hashes), undefined, 1)}\n`;
  if (readFileSync(`${FOLDER}/index.json`, 'utf8') !== list)
    faults.push(`${FOLDER}/index.json was out of date, and has been rewritten`);
  writeFileSync(`${FOLDER}/index.json`, list);
  const pairs = numbers.flatMap((later) => Object.values(readReview(later)));
  console.log(`${numbers.length} reviews of ${pairs.length} pairs, with ${pairs.flat().length} entries`);
  report(faults);
}
