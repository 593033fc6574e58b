/** One requirement: its sentence, the list that it introduces, and what has changed it since. */
import type { FC } from 'hono/jsx';
import { type Item } from '../../rfc/document/document';
import { changeLabel } from '../../rfc/document/update';
import { strengthOf, findKeywords } from '../../rfc/language/keywords';
import type { DescribedRequirement } from './requirement';
import type { OpenDocument } from '../../kit/open-document';
import { rulePath, todayPath } from '../../kit/pages/links';
import { Marked, Outward, PlaceLink } from '../../kit/pages/parts';
import { sectionLabel } from '../../kit/pages/wording';
import { ErratumHeading, Passage } from '../errata/erratum';

/** Enough to tell whether the subject comes from the sentence, or from a list's term or a pronoun. */
const MAX_SUBJECT_WORDS = 8;

/** A sentence with two keywords is two requirements; each marks the one that it is about. */
const Sentence: FC<{ requirement: DescribedRequirement }> = ({
  requirement: { text, level, action, inForce },
}) => {
  const ofLevel = findKeywords(text).filter((keyword) => keyword.level === level);
  const own = ofLevel.filter(({ end }) => action && text.startsWith(action, end + 1));
  const words = <Marked text={text} spans={own.length > 0 ? own : ofLevel} />;
  return <p class="quoted">{inForce === false ? <del>{words}</del> : words}</p>;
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

function remarksOn(requirement: DescribedRequirement): string[] {
  const { roles, subject, text, inferred, ambiguous, superseded } = requirement;
  const sentence = text.toLowerCase();
  const isSubjectElsewhere =
    subject &&
    !roles?.includes(subject) &&
    !subject.split(' ', MAX_SUBJECT_WORDS).every((word) => sentence.includes(word));
  return [
    roles && `${requirement.rolesInferred ? 'Probably binds' : 'Binds'}: ${roles.join(', ')}`,
    isSubjectElsewhere && `Subject: ${subject}`,
    requirement.continuedIn && `Continued in ${requirement.continuedIn}`,
    requirement.in && (requirement.in === 'table' ? 'In a table' : 'In code'),
    superseded && 'An earlier RFC’s rule, which this one overturns',
    inferred && 'Inferred from lower case',
    ambiguous && 'BCP 14 does not define “MAY NOT”',
  ].filter((remark): remark is string => Boolean(remark));
}

export const Requirement: FC<{ open: OpenDocument; requirement: DescribedRequirement }> = ({
  open,
  requirement,
}) => {
  const rfc = open.document.id.name;
  const { id, level, text, section, url, fullContext, items, errata, updatedBy } = requirement;
  return (
    <li id={id} class={`requirement ${strengthOf(level)}`}>
      <span class="level">{level}</span>
      <div>
        {requirement.context && <p class="lead-in">{requirement.context}</p>}
        <Sentence requirement={requirement} />
        {items && <Items items={items} />}
        {errata?.map((erratum) => (
          <div class="banner caution">
            <ErratumHeading erratum={erratum} />
            <Passage label="Corrected text" text={erratum.corrected} />
          </div>
        ))}
        {updatedBy?.map((update, at) => (
          <div class="banner caution">
            <p>
              <strong>{changeLabel(update, at === 0 && requirement.inForce === false)}</strong> by{' '}
              <PlaceLink rfc={update.rfc} section={update.section} quote={update.text} />
            </p>
            <p class="as-written">{update.text}</p>
          </div>
        ))}
        <ul class="facts">
          <li>
            <a href={rulePath(rfc, id)}>{id} in the text</a>
          </li>
          {open.standing.obsoletedBy && (
            <li>
              <a href={todayPath(rulePath(rfc, id))}>Where is it now?</a>
            </li>
          )}
          {url && (
            <li>
              <Outward href={url}>{sectionLabel(section)}</Outward>
            </li>
          )}
          {remarksOn(requirement).map((remark) => (
            <li>{remark}</li>
          ))}
        </ul>
        {fullContext && fullContext !== text && (
          <details class="context">
            <summary>Whole paragraph</summary>
            <p class="quoted">{fullContext}</p>
          </details>
        )}
      </div>
    </li>
  );
};
