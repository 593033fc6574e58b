/** The new sections that an old one may have gone to, each with what speaks for it. */
import { stems } from '../language/terms';
import { RARITY, TextIndex } from '../language/text-index';
import { countInto, groupBy } from '../support/collections';
import { noticesOn } from './notices';
import { type Pause, type SectionNode, shareHeld, type Side } from './side';
import type WEIGHTS from './weights.json';

export interface SectionCandidate {
  old: SectionNode;
  node: SectionNode;
  /** How alike they are by their sentences, subjects, titles and own texts, from 0 to 1. */
  mean: number;
  /** Each runs from 0 to 1. `npm run eval moves -- --fit` writes their weights. */
  clues: Record<keyof typeof WEIGHTS, number>;
  /** It has the title of a sibling of the old section, and lacks the rarest word of the old one's own. */
  isSiblings: boolean;
}

export type Candidates = Map<SectionNode, SectionCandidate[]>;

/** Some two pages say what a section is about. Each kind of likeness names so many candidates. */
const USUAL = { characters: 6000, candidates: 5 };
/** Of an old document with hundreds of changed sections, the opening of each is read, and fewer places are tried. */
const VERY_LONG = { sections: 400, characters: 400, candidates: 2 };

/** For each old section, in their order. One that was copied whole is placed at once, and has none. */
export async function sectionCandidates(before: Side, after: Side, pause: Pause): Promise<Candidates> {
  placeCopies(before, after);
  const changed = before.nodes.filter(({ grade }) => !grade);
  const copied = new Set(before.nodes.flatMap(({ wentTo }) => wentTo));
  const { characters: limit, candidates: most } = changed.length > VERY_LONG.sections ? VERY_LONG : USUAL;
  const openingOf = (node: SectionNode): string => textOf(node).slice(0, limit);
  const titles = new TextIndex(after.nodes, ({ section }) => section.title);
  const bodies = new TextIndex(after.nodes, (node) => (copied.has(node) ? '' : openingOf(node)));
  await pause(Infinity);
  const trees = new TextIndex(after.nodes, (node) =>
    node.children.length > 0 ? treeTextOf(node, limit) : '',
  );
  await pause(Infinity);

  // "Purpose", "Examples": a short title that the document uses twice means something only under its parent.
  const byName = groupBy(before.nodes, ({ name }) => name);
  const isGeneric = ({ name, section }: SectionNode): boolean =>
    byName.get(name)?.length !== 1 && stems(section.title).length <= 2;

  const candidates: Candidates = new Map();
  for (const old of changed) {
    const text = treeTextOf(old, limit);
    const votes = votesOf(old);
    const byTitle = titles.likenessTo(old.section.title, RARITY.sections);
    const byBody = bodies.likenessTo(openingOf(old), RARITY.sections);
    const asLeaf = old.children.length > 0 ? bodies.likenessTo(text, RARITY.sections) : byBody;
    const asTree = trees.likenessTo(text, RARITY.sections);
    const likeliest = [
      ...[...votes.keys()].sort((a, b) => (votes.get(b) ?? 0) - (votes.get(a) ?? 0)).slice(0, most),
      ...[byTitle, byBody].flatMap((likeness) => likeness.best(most)).map(({ item }) => item),
    ];
    // Where the parent's words alone lead tells where its subsections are likely to be.
    const parentGuess = old.parent && (old.parent.wentTo[0] ?? candidates.get(old.parent)?.[0]?.node);
    const nodes = new Set([
      ...likeliest.flatMap(({ path }) => path.slice(0, 2)),
      ...(parentGuess ? [parentGuess] : []),
    ]);
    const named = stems((old.path.find((node) => !isGeneric(node)) ?? old).section.title);
    const [rarest = ''] = named.toSorted((a, b) => after.index.rarity(b) - after.index.rarity(a));
    const terms = new Set(stems(openingOf(old)));
    const retired = Number(noticesOn(after, old).length > 0);
    const own = [...nodes].map((node): SectionCandidate => {
      // How much of the old text stands there, whole or reworded; and the vocabulary of both, with their subsections.
      const sentences = votes.get(node) ?? 0;
      const subject = (node.children.length > 0 ? asTree : asLeaf).scoreOf(node.index);
      const title = isGeneric(old) && node.parent !== parentGuess ? 0 : byTitle.scoreOf(node.index);
      const mean = (sentences + subject + title + byBody.scoreOf(node.index)) / 4;
      const isSiblings =
        node.name !== old.name &&
        !bodies.count(rarest, node.index) &&
        !trees.count(rarest, node.index) &&
        (byName.get(node.name) ?? []).some(({ parent }) => parent === old.parent);
      const clues = {
        any: 1,
        sentences: Math.sqrt(sentences),
        subject,
        title,
        titleInNewText: shareHeld(named, bodies, (term) => bodies.count(term, node.index) > 0),
        newTitleInText: shareHeld(stems(node.section.title), bodies, (term) => terms.has(term)),
        unrivalled: 0,
        withParent: Number(parentGuess ? node.path.includes(parentGuess) : !node.parent),
        hasSubsections: Number(node.children.length > 0),
        retired: retired * (1 - title),
      };
      return { old, node, mean, clues, isSiblings };
    });
    candidates.set(old, own.sort(likestFirst));
    await pause(text.length);
  }

  const all = [...candidates.values()].flat().sort(likestFirst);
  const claims = groupBy(all, ({ node }) => node);
  for (const { old, node, mean, clues } of all) {
    // A section and its subsections may well have become one.
    const rival = claims
      .get(node)
      ?.find((other) => !other.old.path.includes(old) && !old.path.includes(other.old));
    clues.unrivalled = mean && mean / Math.max(mean, copied.has(node) ? 1 : (rival?.mean ?? 0));
  }
  await pause(Infinity);
  return candidates;
}

const likestFirst = (a: SectionCandidate, b: SectionCandidate): number => b.mean - a.mean;

/** A sentence votes with the square of its likeness, so that a few shared words count for little. */
function votesOf({ units }: SectionNode): Map<SectionNode, number> {
  const voters = units.filter(({ matches }) => matches);
  const votes = new Map<SectionNode, number>();
  for (const { matches = [] } of voters) {
    const found = groupBy(matches, ({ item }) => item.node);
    for (const [node, [best]] of found) countInto(votes, node, (best?.score ?? 0) ** 2 / voters.length);
  }
  return votes;
}

/** A section with the very same title and text is its successor. Twins are paired in their order, if there are as many as before. */
function placeCopies(before: Side, after: Side): void {
  const current = groupBy(after.nodes, textOf);
  for (const [text, twins] of groupBy(before.nodes, textOf)) {
    const found = current.get(text);
    const isBareTitle = twins.some(({ units, children }) => units.length + children.length === 0);
    if (found?.length !== twins.length || isBareTitle) continue;
    twins.forEach((old, at) => Object.assign(old, { wentTo: [found[at]], grade: 'clear' }));
  }
}

/** A heading over subsections is known by their titles too. */
function textOf({ section, units, children }: SectionNode): string {
  const titles = children.map((child) => child.section.title);
  return [section.title, ...titles, ...units.map(({ text }) => text)].join(' ');
}

/** Each subsection has an equal part in it, so that the last ones count too. */
function treeTextOf(node: SectionNode, limit: number): string {
  const part = limit / (node.children.length + 1);
  return [textOf(node).slice(0, part), ...node.children.map((child) => treeTextOf(child, part))].join(' ');
}
