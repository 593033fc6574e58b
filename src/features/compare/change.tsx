/** A rule or a sentence as two documents have it, side by side. */
import type { Child, FC } from 'hono/jsx';
import type { QuotedRule } from '../../rfc/compare/compare';
import type { SectionText } from '../../rfc/compare/side';
import type { Item } from '../../rfc/document/document';
import { strengthOf } from '../../rfc/language/keywords';
import { differences } from '../../kit/pages/differences';
import { PlaceLink } from '../../kit/pages/parts';

type Wording = SectionText & Partial<QuotedRule>;

function linesOf(items: Item[] = [], depth = 0): string[] {
  return items.flatMap((item) => [
    `${'    '.repeat(depth)}• ${item.text}`,
    ...linesOf(item.items, depth + 1),
  ]);
}

function wholeText({ text, items }: Wording): string {
  return [text, ...linesOf(items)].join('\n');
}

const Side: FC<{ wording?: Wording; words: Child; remark?: string; absent: string }> = ({
  wording,
  words,
  remark,
  absent,
}) =>
  wording ? (
    <div>
      <ul class="facts">
        {wording.level && <li class={`level ${strengthOf(wording.level)}`}>{wording.level}</li>}
        <li>
          <PlaceLink rfc={wording.rfc} section={wording.section} rule={wording.id} quote={wording.text} />
        </li>
        {remark && <li>{remark}</li>}
      </ul>
      {wording.context && <p class="note">{wording.context}</p>}
      <p class="quoted as-written">{words}</p>
    </div>
  ) : (
    <p class="note">{absent}</p>
  );

const SIMILAR = 'A lead: it may be another rule';

type PairProps = { before?: Wording; after?: Wording; similar?: SectionText; unsure?: true };

export const Pair: FC<PairProps> = ({ before, after, similar, unsure }) => {
  const [old, current] = [before ?? similar, after ?? similar];
  const texts = [old ? wholeText(old) : '', current ? wholeText(current) : ''] as const;
  const [oldWords, newWords] = old && current ? differences(...texts) : texts;
  return (
    <li class="pair">
      <Side
        wording={old}
        words={oldWords}
        remark={before ? undefined : SIMILAR}
        absent="Nothing like it was found in the older text."
      />
      <Side
        wording={current}
        words={newWords}
        remark={after && !unsure ? undefined : SIMILAR}
        absent="Nothing like it was found in the newer text."
      />
    </li>
  );
};
