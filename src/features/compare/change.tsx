/** A rule or a sentence as two documents have it, side by side. */
import type { Child, FC } from 'hono/jsx';
import type { QuotedRule } from '../../rfc/compare/compare';
import type { SectionText } from '../../rfc/compare/side';
import type { Item } from '../../rfc/document/document';
import { strengthOf } from '../../rfc/language/keywords';
import { differences } from '../../kit/pages/differences';
import { Tag } from '../../kit/pages/grades';
import { Facts, PlaceLink } from '../../kit/pages/parts';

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

const Side: FC<{ wording?: Wording; words: Child; isLead?: boolean; age: string }> = ({
  wording,
  words,
  isLead,
  age,
}) =>
  wording ? (
    <div>
      <Facts>
        {wording.level && <span class={`level ${strengthOf(wording.level)}`}>{wording.level}</span>}
        <PlaceLink {...wording} rule={wording.id} quote={wording.text} />
        {isLead && <Tag grade="lead">Lead: it may be another rule</Tag>}
      </Facts>
      {wording.context && <p class="lead-in">{wording.context}</p>}
      <p class="quoted as-written">{words}</p>
    </div>
  ) : (
    <p class="note">Nothing like it was found in the {age} text.</p>
  );

type PairProps = { before?: Wording; after?: Wording; similar?: SectionText; unsure?: true };

export const Pair: FC<PairProps> = ({ before, after, similar, unsure }) => {
  const [old, current] = [before ?? similar, after ?? similar];
  const texts = [old ? wholeText(old) : '', current ? wholeText(current) : ''] as const;
  const [oldWords, newWords] = old && current ? differences(...texts) : texts;
  return (
    <li class="pair">
      <Side wording={old} words={oldWords} isLead={!before} age="older" />
      <Side wording={current} words={newWords} isLead={!after || unsure} age="newer" />
    </li>
  );
};
