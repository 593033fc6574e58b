/** The new sections that an old one may have gone to, each with what speaks for it. */
import { stems } from '../language/terms';
import { RARITY, TextIndex } from '../language/text-index';
import { countInto, groupBy } from '../support/collections';
import { noticesOn } from './notices';
import type { SentenceMatches } from './sentence-matches';
import { type Pause, type SectionNode, shareHeld, type Side } from './side';
import type WEIGHTS from './weights.json';

export interface SectionCandidate {
  node: SectionNode;
  /** Each runs from 0 to 1. `npm run eval moves -- --fit` writes their weights. */
  clues: Record<keyof typeof WEIGHTS, number>;
  /** It has the title of a sibling of the old section, and lacks the rarest word of the old one's own. */
  isSiblings: boolean;
}

/** How like an old section a new one is, from 0 to 1. */
interface Overlap {
  old: SectionNode;
  node: SectionNode;
  /** How much of the old text stands there, whole or reworded. */
  sentences: number;
  /** The vocabulary of both, with their subsections. */
  subject: number;
  title: number;
  /** Of those three and the vocabulary of their own texts. */
  mean: number;
}

/** Some two pages say what a section is about. Each kind of likeness names so many candidates. */
const USUAL = { characters: 6000, candidates: 5 };
/** Of an old document with hundreds of changed sections, the opening of each is read, and fewer places are tried. */
const VERY_LONG = { sections: 400, characters: 400, candidates: 2 };

/** For each old section. One that was copied whole has its copy instead of candidates. */
export async function sectionCandidates(
  before: Side,
  after: Side,
  matches: SentenceMatches,
  pause: Pause,
): Promise<(SectionNode | SectionCandidate[])[]> {
  const copies = findCopies(before, after);
  const copied = new Set(copies.values());
  const changed = before.nodes.filter((node) => !copies.has(node));
  const { characters: limit, candidates } = changed.length > VERY_LONG.sections ? VERY_LONG : USUAL;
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

  // First each section goes where its words alone lead. That tells where its subsections are likely to be.
  const guesses = new Map<SectionNode | undefined, SectionNode>(copies);
  const overlaps = new Map<SectionNode, Overlap[]>();
  for (const old of changed) {
    const text = treeTextOf(old, limit);
    const votes = votesOf(old, matches);
    const byTitle = titles.likenessTo(old.section.title, RARITY.sections);
    const byBody = bodies.likenessTo(openingOf(old), RARITY.sections);
    const asLeaf = old.children.length > 0 ? bodies.likenessTo(text, RARITY.sections) : byBody;
    const asTree = trees.likenessTo(text, RARITY.sections);
    const likeliest = [
      ...[...votes.keys()].sort((a, b) => (votes.get(b) ?? 0) - (votes.get(a) ?? 0)).slice(0, candidates),
      ...[byTitle, byBody].flatMap((likeness) => likeness.best(candidates)).map(({ item }) => item),
    ];
    const parentGuess = guesses.get(old.parent);
    const nodes = new Set([
      ...likeliest.flatMap(({ path }) => path.slice(0, 2)),
      ...(parentGuess ? [parentGuess] : []),
    ]);
    const own = [...nodes].map((node): Overlap => {
      const sentences = votes.get(node) ?? 0;
      const subject = (node.children.length > 0 ? asTree : asLeaf).scoreOf(node.index);
      const title = isGeneric(old) && node.parent !== parentGuess ? 0 : byTitle.scoreOf(node.index);
      const mean = (sentences + subject + title + byBody.scoreOf(node.index)) / 4;
      return { old, node, sentences, subject, title, mean };
    });
    overlaps.set(
      old,
      own.sort((a, b) => b.mean - a.mean),
    );
    if (own[0]) guesses.set(old, own[0].node);
    await pause(text.length);
  }

  const claims = groupBy(
    [...overlaps.values()].flat().sort((a, b) => b.mean - a.mean),
    ({ node }) => node,
  );
  const candidatesOf = (old: SectionNode): SectionCandidate[] => {
    const parentGuess = guesses.get(old.parent);
    const named = stems((old.path.find((node) => !isGeneric(node)) ?? old).section.title);
    const [rarest = ''] = named.toSorted((a, b) => after.index.rarity(b) - after.index.rarity(a));
    const terms = new Set(stems(openingOf(old)));
    const retired = Number(noticesOn(after, old).length > 0);
    // A section and its subsections may well have become one.
    const isRival = (other: Overlap): boolean =>
      !other.old.path.includes(old) && !old.path.includes(other.old);
    return (overlaps.get(old) ?? []).map(({ node, sentences, subject, title, mean }) => ({
      node,
      isSiblings:
        node.name !== old.name &&
        !bodies.count(rarest, node.index) &&
        !trees.count(rarest, node.index) &&
        (byName.get(node.name) ?? []).some(({ parent }) => parent === old.parent),
      clues: {
        any: 1,
        sentences: Math.sqrt(sentences),
        subject,
        title,
        titleInNewText: shareHeld(named, bodies, (term) => bodies.count(term, node.index) > 0),
        newTitleInText: shareHeld(stems(node.section.title), bodies, (term) => terms.has(term)),
        unrivalled:
          mean && mean / Math.max(mean, copied.has(node) ? 1 : (claims.get(node)?.find(isRival)?.mean ?? 0)),
        withParent: Number(parentGuess ? node.path.includes(parentGuess) : !node.parent),
        hasSubsections: Number(node.children.length > 0),
        retired: retired * (1 - title),
      },
    }));
  };
  await pause(Infinity);
  return before.nodes.map((old) => copies.get(old) ?? candidatesOf(old));
}

/** A sentence votes with the square of its likeness, so that a few shared words count for little. */
function votesOf({ units }: SectionNode, matches: SentenceMatches): Map<SectionNode, number> {
  const voters = units.filter((unit) => matches.has(unit));
  const votes = new Map<SectionNode, number>();
  for (const voter of voters) {
    const found = groupBy(matches.get(voter) ?? [], ({ item }) => item.node);
    for (const [node, [best]] of found) countInto(votes, node, (best?.score ?? 0) ** 2 / voters.length);
  }
  return votes;
}

/** A section with the very same title and text. Twins are paired in their order, if there are as many as before. */
function findCopies(before: Side, after: Side): Map<SectionNode, SectionNode> {
  const current = groupBy(after.nodes, textOf);
  const copies = new Map<SectionNode, SectionNode>();
  for (const [text, twins] of groupBy(before.nodes, textOf)) {
    const found = current.get(text);
    const isBareTitle = twins.some(({ units, children }) => units.length + children.length === 0);
    if (found?.length !== twins.length || isBareTitle) continue;
    found.forEach((copy, at) => copies.set(twins[at] as SectionNode, copy));
  }
  return copies;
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
