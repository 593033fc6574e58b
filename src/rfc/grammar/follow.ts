/** Reads as many RFCs as a rule needs, the surest first, up to a limit. */
import type { Absence } from './look-up';
import { Matcher } from './match';
import type { GrammarQuery } from './resolve';
import type { GrammarSource } from './source';

/** A rule needs the updaters of each RFC that it reaches, and a name of unstated origin all the normative references. */
const MAX_FOLLOWED_RFCS = 60;

export async function follow(
  question: Omit<GrammarQuery, 'loaded'>,
  load: (rfcs: number[]) => Promise<(GrammarSource | Absence)[]>,
): Promise<Matcher> {
  const { source } = question;
  const loaded = new Map<number, GrammarSource | Absence>(source.id.rfc ? [[source.id.rfc, source]] : []);
  let room = MAX_FOLLOWED_RFCS;
  for (;;) {
    const matcher = new Matcher({ ...question, loaded });
    const wanted = matcher.wanted();
    if (wanted.length === 0) return matcher;
    const sources = await load(wanted.slice(0, room));
    room -= sources.length;
    wanted.forEach((rfc, at) => loaded.set(rfc, sources[at] ?? 'not_followed'));
  }
}
