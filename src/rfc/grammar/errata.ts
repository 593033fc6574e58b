/** A grammar as its verified errata have it. */
import type { Erratum } from '../document/erratum';
import type { RuleDefinition } from '../document/grammar';
import { type RuleCandidate, candidateRuns, linesOf } from './extract/candidates';
import { namesIn, parseRule, readHead, tokensOf } from './extract/syntax';

type Corrected = RuleDefinition & { errata?: number[] };

/** Fewer tokens than this, quoted without their rule's name, could be anything. */
const MIN_QUOTED_TOKENS = 3;

export function applyErrata(published: RuleDefinition[], errata: Erratum[]): Corrected[] {
  return errata.toSorted((a, b) => a.id - b.id).reduce(applyErratum, published);
}

/** Reporters mark the changed lines with "|" in the margin, and point at words with "^^^". Mail has turned some "=" into "=3D". */
function unmarked(text: string): string {
  const bare = text.replace(/^[ \t]*\^[ ^]*\r?$/gm, '').replaceAll(' =3D ', ' = ');
  return /^[|>!] +[\w-]+ +=/m.test(bare) ? bare.replace(/^[|>!]/gm, ' ') : bare;
}

function rulesIn(text: string): RuleCandidate[] {
  return candidateRuns(linesOf(unmarked(text))).flat();
}

/** The tokens, each between spaces, so that one wording is found in another by whole tokens. */
function wording(elements: string | undefined): string {
  return ` ${(tokensOf(elements ?? '') ?? elements?.trim().split(/\s+/) ?? []).join(' ')} `;
}

function wordingOfRule({ text }: { text: string }): string {
  return wording(readHead(text)?.elements);
}

function applyErratum(definitions: Corrected[], { id, original, corrected }: Erratum): Corrected[] {
  const [before, after] = [rulesIn(original), rulesIn(corrected)];
  const changed = (definition: Corrected, text: string): Corrected =>
    parseRule(text) && wordingOfRule({ text }) !== wordingOfRule(definition)
      ? { ...definition, text, errata: [...(definition.errata ?? []), id] }
      : definition;
  const withWords = (definition: Corrected, old: string, words: string): Corrected =>
    changed(
      definition,
      `${definition.name} ${readHead(definition.text)?.operator}${wordingOfRule(definition).replace(old, () => words)}`.trim(),
    );

  if (after.length === 0) {
    const old = wording(unmarked(original));
    const [holder, other] = definitions.filter((definition) => wordingOfRule(definition).includes(old));
    if (other || old.trim().split(' ').length < MIN_QUOTED_TOKENS) return definitions;
    return definitions.map((each) =>
      each === holder ? withWords(each, old, wording(unmarked(corrected))) : each,
    );
  }

  const result = definitions.map((definition) => {
    const isSame = ({ name }: RuleCandidate): boolean => name.toLowerCase() === definition.name.toLowerCase();
    const isIncremental = readHead(definition.text)?.isIncremental;
    const published = wordingOfRule(definition);
    const isOfKind = (rule: RuleCandidate): boolean => isSame(rule) && rule.isIncremental === isIncremental;
    const [olds, news] = [before.filter(isOfKind), after.filter(isOfKind)];
    const at = olds.findIndex(({ elements }) => published.startsWith(wording(elements)));
    // Of several definitions of one name, it corrects the one that it quotes.
    const namesakes = definitions.filter(
      ({ name, text }) => name === definition.name && readHead(text)?.isIncremental === isIncremental,
    );
    if (at < 0 && namesakes.length > 1) return definition;
    const old = olds[at] ?? olds[0];
    const rule = news[at] ?? news[0] ?? (old && after.find(isSame));
    if (!rule) return definition;
    const quoted = wording(old?.elements);
    if (old && quoted === wording(rule.elements) && old.operator === rule.operator) return definition;
    // It may quote the first lines of a long rule alone.
    if (old && published !== quoted && published.startsWith(quoted))
      return withWords(definition, quoted, wording(rule.elements));
    if (isIncremental && !old) return definition;
    // An example such as `name="value"` corrects no rule.
    return /^\S+\s/.test(rule.text) || quoted === published ? changed(definition, rule.text) : definition;
  });

  const defined = new Set(result.map(({ name }) => name.toLowerCase()));
  const used = new Set(
    [...result, ...after].flatMap(({ text }) => namesIn(parseRule(text))).map((name) => name.toLowerCase()),
  );
  const sectionIndex = (result.find(({ errata }) => errata?.includes(id)) ?? result[0])?.sectionIndex ?? 0;
  const added = after.filter(
    ({ name, expression }) => expression && !defined.has(name.toLowerCase()) && used.has(name.toLowerCase()),
  );
  return [...result, ...added.map(({ name, text }) => ({ name, text, sectionIndex, errata: [id] }))];
}
