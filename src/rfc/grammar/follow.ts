/** Reads as many RFCs as a rule needs, the surest first, up to a limit. */
import type { Absence } from './look-up';
import { Matcher } from './match';
import type { Question } from './resolve';
import type { Source } from './source';

/** Most rules need three RFCs or fewer. A name of unstated origin takes all the normative references. */
export const MAX_FOLLOWED_RFCS = 30;

export async function follow(
  question: Omit<Question, 'shelf'>,
  load: (rfcs: number[]) => Promise<(Source | Absence)[]>,
): Promise<Matcher> {
  const { source } = question;
  const shelf = new Map<number, Source | Absence>(source.id.rfc ? [[source.id.rfc, source]] : []);
  let room = MAX_FOLLOWED_RFCS;
  for (;;) {
    const matcher = new Matcher({ ...question, shelf });
    const wanted = [...new Set(matcher.readings().flatMap((reading) => matcher.read(reading).wanted))];
    if (wanted.length === 0) return matcher;
    const loaded = await load(wanted.slice(0, room));
    room -= loaded.length;
    wanted.forEach((rfc, at) => shelf.set(rfc, loaded[at] ?? 'not_followed'));
  }
}
