/** A later RFC's words about an earlier one, as every page shows them. */
import type { FC, PropsWithChildren } from 'hono/jsx';
import { endedBy, type LaterUpdate } from './updates';
import { labelOf } from '../../rfc/document/id';
import { type Effect, isLead, type Update } from '../../rfc/document/update';
import { Amendment, type Grade } from '../../kit/pages/grades';
import { Facts, PlaceLink, Replaced } from '../../kit/pages/parts';
import { counted } from '../../kit/pages/wording';

const VERBS: Record<Effect, string> = {
  replaced: 'replaces',
  forbidden: 'forbids',
  tightened: 'tightens',
  relaxed: 'relaxes',
};

/** It is in force, and does more than speak of the same subject. */
export function isSure(update: LaterUpdate): boolean {
  return update.applies && !isLead(update);
}

function whatItDoes(update: LaterUpdate): string {
  const { basis, reviewed, effect, affects, requirementIds } = update;
  if (affects.length === 0) return reviewed ? 'adds to this RFC' : 'updates this RFC';
  if (isLead(update)) return 'may bear on this: it has words in common with the section';
  const ended = endedBy(update).length;
  if (ended > 0) return `ends ${counted(ended, 'rule')}`;
  const what = requirementIds.length > 0 ? counted(requirementIds.length, 'rule') : 'this';
  if (effect) return `${VERBS[effect]} ${what}`;
  if (requirementIds.length > 0) return `changes ${what}`;
  return basis === 'replaces' ? 'gives new text' : reviewed ? 'adds to this section' : 'names this section';
}

type LaterWords = Pick<LaterUpdate, 'rfc' | 'text' | 'reviewed'> & Partial<Pick<Update, 'section' | 'basis'>>;

export function gradeOf({ basis = 'names', reviewed }: LaterWords): Grade {
  return reviewed ? 'reviewed' : isLead({ basis }) ? 'lead' : 'quoted';
}

/** Beside one rule or citation. `label` says what became of that. */
export const LaterChange: FC<{ update: LaterWords; label: string }> = ({ update, label }) => (
  <Amendment
    grade={gradeOf(update)}
    heading={[<strong>{label}</strong>, ' by ', <PlaceLink {...update} quote={update.text} />]}
  >
    <p class="quoted as-written">{update.text}</p>
  </Amendment>
);

/** Beside a section. `children` are further facts. */
export const UpdateCard: FC<PropsWithChildren<{ update: LaterUpdate; isOpen?: boolean }>> = ({
  update,
  isOpen,
  children,
}) => {
  const heading = [
    <strong>{labelOf(update.rfc)}</strong>,
    `${update.applies ? '' : ', itself obsolete,'} ${whatItDoes(update)}`,
    update.extension && ', for those who take up its extension',
  ];
  return (
    <Amendment grade={gradeOf(update)} heading={heading} isQuiet={!update.applies} isOpen={isOpen}>
      {update.replaced && [
        <p>In place of</p>,
        <p class="lead-in as-written">{update.replaced}</p>,
        <p>it says</p>,
      ]}
      <p class="quoted as-written">{update.text}</p>
      <Facts>
        <PlaceLink {...update} quote={update.text} />
        {update.title}
        {update.obsoletedBy.length > 0 && <Replaced by={update.obsoletedBy} />}
        {children}
      </Facts>
    </Amendment>
  );
};
