/** One requirement: its sentence, the list that it introduces, and what has changed it since. */
import type { Child, FC } from 'hono/jsx';
import { type Item } from '../../rfc/document/document';
import { changeLabel } from '../../rfc/document/update';
import { strengthOf, findKeywords } from '../../rfc/language/keywords';
import type { DescribedRequirement } from './requirement';
import type { OpenDocument } from '../../kit/open-document';
import { rulePath, todayPath } from '../../kit/pages/links';
import { Tag } from '../../kit/pages/grades';
import { Facts, Marked, Outward } from '../../kit/pages/parts';
import { sectionLabel } from '../../kit/pages/wording';
import { ErratumCard } from '../errata/erratum';
import { LaterChange } from '../updates/update-card';

/** Enough to tell whether the subject comes from the sentence, or from a list's term or a pronoun. */
const MAX_SUBJECT_WORDS = 8;

/** A sentence with two keywords is two requirements; each marks the one that it is about. */
const Sentence: FC<{ requirement: DescribedRequirement }> = ({
  requirement: { text, level, action, inForce },
}) => {
  const ofLevel = findKeywords(text).filter((keyword) => keyword.level === level);
  const own = ofLevel.filter(({ end }) => action && text.startsWith(action, end + 1));
  const words = <Marked text={text} spans={own.length > 0 ? own : ofLevel} />;
  return <p class="quoted">{inForce === false ? <del class="ended">{words}</del> : words}</p>;
};

const Items: FC<{ items: Item[] }> = ({ items }) => (
  <ul class="quoted">
    {items.map((item) => (
      <li>
        {item.text}
        {item.items && <Items items={item.items} />}
      </li>
    ))}
  </ul>
);

export function bindsWhom({
  roles,
  rolesInferred,
}: Pick<DescribedRequirement, 'roles' | 'rolesInferred'>): Child {
  const whom = roles?.join(', ');
  return whom && (rolesInferred ? <Tag grade="lead">Probably binds: {whom}</Tag> : `Binds: ${whom}`);
}

function remarksOn(requirement: DescribedRequirement): Child[] {
  const { roles, subject, text, inferred, ambiguous, superseded } = requirement;
  const sentence = text.toLowerCase();
  const isSubjectElsewhere =
    subject &&
    !roles?.includes(subject) &&
    !subject.split(' ', MAX_SUBJECT_WORDS).every((word) => sentence.includes(word));
  return [
    bindsWhom(requirement),
    isSubjectElsewhere && `Subject: ${subject}`,
    requirement.continuedIn && `Continued in ${requirement.continuedIn}`,
    requirement.in && (requirement.in === 'table' ? 'In a table' : 'In code'),
    superseded && 'An earlier RFC’s rule, which this one overturns',
    inferred && <Tag grade="lead">Inferred from lower case</Tag>,
    ambiguous && 'BCP 14 does not define “MAY NOT”',
  ];
}

export const Requirement: FC<{ open: OpenDocument; requirement: DescribedRequirement }> = ({
  open,
  requirement,
}) => {
  const rfc = open.document.id.name;
  const { id, level, text, section, url, fullContext, items, errata, updatedBy } = requirement;
  const isEnded = requirement.inForce === false;
  return (
    <li id={id} class={`requirement ${isEnded ? 'quiet' : strengthOf(level)}`}>
      <span class="level">{isEnded ? 'Not in force' : level}</span>
      <div>
        {requirement.context && <p class="lead-in">{requirement.context}</p>}
        <Sentence requirement={requirement} />
        {items && <Items items={items} />}
        {errata?.map((erratum) => (
          <ErratumCard erratum={erratum} />
        ))}
        {updatedBy?.map((update, at) => (
          <LaterChange update={update} label={changeLabel(update, at === 0 && isEnded)} />
        ))}
        <Facts>
          <a href={rulePath(rfc, id)}>{id} in the text</a>
          {open.standing.obsoletedBy && <a href={todayPath(rulePath(rfc, id))}>Where is it now?</a>}
          {url && <Outward href={url}>{sectionLabel(section)}</Outward>}
          {remarksOn(requirement)}
          {fullContext && fullContext !== text && (
            <details class="context">
              <summary>Whole paragraph</summary>
              <p class="quoted">{fullContext}</p>
            </details>
          )}
        </Facts>
      </div>
    </li>
  );
};
