/** A section's words as one string, in which a quotation is found whatever its spaces, case and punctuation. */
import { passages } from '../../rfc/document/blocks';
import { itemTexts, type Requirement } from '../../rfc/document/document';
import type { Section } from '../../rfc/document/model';

export interface Span {
  start: number;
  end: number;
}

export interface RulePlace {
  keyword: Span;
  /** Its sentence, as far as that stands in one piece. */
  sentence: Span;
}

const WORD = /[\p{L}\p{N}]+/gu;
const CLOSING = /^[.:;!?)\]"']{1,3}/;
/** In characters. A sentence may borrow words from a term or a table's heading, but not those next to its keyword. */
const BESIDE_KEYWORD = 24;

/** Letters and digits alone, one for one: a capital whose small letter is longer stays. */
function folded(word: string): string {
  const lower = word.toLowerCase();
  return lower.length === word.length ? lower : word;
}

function lettersOf(text: string): string {
  return (text.match(WORD) ?? []).map(folded).join('');
}

export class SectionWords {
  /** The passages in the order in which a page shows them, each on a line. */
  readonly text: string;
  readonly #letters: string;
  /** For each letter, where it stands in `text`. */
  readonly #offsets: Int32Array;

  constructor({ blocks }: Section) {
    this.text = [...passages(blocks)].join('\n');
    this.#offsets = new Int32Array(this.text.length);
    let letters = '';
    for (const { 0: word, index } of this.text.matchAll(WORD)) {
      for (let at = 0; at < word.length; at++) this.#offsets[letters.length + at] = index + at;
      letters += folded(word);
    }
    this.#letters = letters;
  }

  /** The first place at or after `from`, an offset into `text`. */
  find(quotation: string, from = 0): Span | undefined {
    const wanted = lettersOf(quotation);
    let at = wanted ? this.#letters.indexOf(wanted) : -1;
    while (at >= 0 && (this.#offsets[at] ?? 0) < from) at = this.#letters.indexOf(wanted, at + 1);
    return at < 0 ? undefined : this.#withClosing(this.#span(at, wanted.length));
  }

  /** `rules` are the section's, in its order, so that a sentence which stands twice is found at each place in turn. */
  placeRules(rules: Requirement[]): Map<Requirement, RulePlace> {
    const places = new Map<Requirement, RulePlace>();
    const taken = new Set<number>();
    let next = 0;
    for (const rule of rules) {
      const { text, keywordSpan } = rule;
      const [start, end] = keywordSpan;
      const keyword = text.slice(start, end);
      const stretches = [
        [0, text.length],
        [start, text.length],
        [0, end],
        [start, end + BESIDE_KEYWORD],
        [Math.max(0, start - BESIDE_KEYWORD), end],
        [start, end],
      ];
      for (const [from, to] of stretches) {
        const wanted = lettersOf(text.slice(from, to));
        const lead = lettersOf(text.slice(from, start)).length;
        const keywordAt = (at: number): Span => this.#span(at + lead, lettersOf(keyword).length);
        const isFree = (at: number): boolean =>
          !taken.has(at + lead) && this.text.startsWith(/^\w*/.exec(keyword)?.[0] ?? '', keywordAt(at).start);
        const at = this.#firstOf(wanted, next - lead, isFree) ?? this.#firstOf(wanted, 0, isFree);
        if (at === undefined) continue;
        places.set(rule, {
          keyword: keywordAt(at),
          sentence: this.#withClosing(this.#span(at, wanted.length)),
        });
        taken.add(at + lead);
        next = at + lead;
        break;
      }
    }
    return places;
  }

  /** A rule's sentence, and the items of the list that it introduces. */
  withItems(rule: Requirement, sentence: Span): Span[] {
    const spans = [sentence];
    for (const item of itemTexts(rule.items)) {
      const found = this.find(item, spans.at(-1)?.end);
      if (found) spans.push(found);
    }
    return spans;
  }

  #firstOf(wanted: string, from: number, holds: (at: number) => boolean): number | undefined {
    let at = wanted ? this.#letters.indexOf(wanted, from) : -1;
    while (at >= 0 && !holds(at)) at = this.#letters.indexOf(wanted, at + 1);
    return at < 0 ? undefined : at;
  }

  #span(at: number, length: number): Span {
    return { start: this.#offsets[at] ?? 0, end: (this.#offsets[at + length - 1] ?? 0) + 1 };
  }

  #withClosing({ start, end }: Span): Span {
    return { start, end: end + (CLOSING.exec(this.text.slice(end, end + 3))?.[0].length ?? 0) };
  }
}
