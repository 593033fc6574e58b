/** Small pieces that several pages use. */
import type { Child, FC, PropsWithChildren } from 'hono/jsx';
import type { Warning } from '../../platform/warnings';
import { documentId, type DocumentName } from '../../rfc/document/id';
import { decorated } from './layers';
import { CHECKLIST_FORMATS, type ChecklistScope, rfcPath, rulePath, sectionPath, withQuery } from './links';
import { sectionLabel } from './wording';

export function joined(items: Child[]): Child[] {
  return items.map((item, at) => [at > 0 && ', ', item]);
}

/** "RFC 9110, 9111", each a link. */
export const RfcLinks: FC<{ rfcs: DocumentName[] }> = ({ rfcs }) => (
  <>
    {joined(
      rfcs.map((rfc, at) => (
        <a class={typeof rfc === 'number' ? 'nowrap' : undefined} href={rfcPath(rfc)}>
          {typeof rfcs[at - 1] === 'number' ? rfc : documentId(rfc).label}
        </a>
      )),
    )}
  </>
);

export const Replaced: FC<{ by?: number[] }> = ({ by = [] }) =>
  by.length === 0 ? null : (
    <span class="replaced">
      Replaced by <RfcLinks rfcs={by} />
    </span>
  );

/** A line of small facts: one for each child that is there. */
export const Facts: FC<PropsWithChildren> = ({ children }) => {
  const facts = ([children] as unknown[]).flat(2).filter(Boolean) as Child[];
  return facts.length === 0 ? null : (
    <ul class="facts">
      {facts.map((fact) => (
        <li>{fact}</li>
      ))}
    </ul>
  );
};

interface PlaceLinkProps {
  rfc: DocumentName;
  section?: string;
  /** What to mark there: a rule by its id, or else some of its words. */
  rule?: string;
  quote?: string;
}

/** "RFC 9110 §15.5.5", to the text. */
export const PlaceLink: FC<PlaceLinkProps> = ({ rfc, section = '', rule, quote }) => (
  <a href={rule ? rulePath(rfc, rule) : sectionPath(rfc, section, { quote })}>
    {documentId(rfc).label}
    {section && ` ${sectionLabel(section)}`}
  </a>
);

export const Examples: FC<{ links: [words: string, address: string][] }> = ({ links }) => (
  <p class="row note">
    For example:
    {links.map(([words, address]) => (
      <a class="button" href={address}>
        {words}
      </a>
    ))}
  </p>
);

/** A link that leaves this site; the stylesheet marks it. */
export const Outward: FC<PropsWithChildren<{ href: string }>> = ({ href, children }) => (
  <a class="outward" href={href}>
    {children}
  </a>
);

/** `spans` may overlap. */
export const Marked: FC<{ text: string; spans: { start: number; end: number }[] }> = ({ text, spans }) => (
  <>{decorated(text, 0, [spans.map((span) => ({ ...span, wrap: (marked) => <mark>{marked}</mark> }))])}</>
);

export const Downloads: FC<{ rfc: DocumentName; scope?: ChecklistScope }> = ({ rfc, scope = {} }) => (
  <span class="row downloads">
    {Object.entries(CHECKLIST_FORMATS).map(([extension, { label }]) => (
      <a
        class="button"
        href={withQuery(`${rfcPath(rfc)}/checklist.${extension}`, scope)}
        aria-label={`Download the checklist of ${documentId(rfc).label} as ${label}`}
      >
        ↓ {label}
      </a>
    ))}
  </span>
);

/** What an answer left out, and why. */
export const Note: FC<{ warnings?: Warning[] }> = ({ warnings = [] }) =>
  warnings.length > 0 ? <p class="note">{warnings.map(({ text }) => text).join(' ')}</p> : null;

/** The answer to a form. With `autofocus` it comes into view whatever the address, but Back forgets the reader's place. */
export const Verdict: FC<PropsWithChildren<{ tone: string; autofocus?: boolean }>> = ({
  tone,
  autofocus,
  children,
}) => (
  <div id="verdict" class={`banner ${tone}`} role="status" tabindex={-1} autofocus={autofocus}>
    {children}
  </div>
);

/** A field that was filled in with what cannot be used. */
export const Mistake: FC<PropsWithChildren<{ message?: string }>> = ({ message, children }) =>
  message === undefined ? null : (
    <p class="banner danger" role="alert" tabindex={-1} autofocus>
      {message} {children}
    </p>
  );

interface FieldProps {
  name: string;
  label: string;
  value?: string;
  required?: boolean;
}

export const Field: FC<FieldProps & { placeholder?: string; suggestions?: string[] }> = ({
  label,
  suggestions,
  ...input
}) => (
  <div class="field">
    <label for={input.name}>{label}</label>
    <input id={input.name} type="search" list={suggestions && `${input.name}-suggestions`} {...input} />
    {suggestions && (
      <datalist id={`${input.name}-suggestions`}>
        {suggestions.map((value) => (
          <option value={value} />
        ))}
      </datalist>
    )}
  </div>
);

/** A parser drops the line break that follows the tag, so the value's own first one needs another before it. */
export const TextArea: FC<
  FieldProps & { id?: string; rows: number; maxlength?: number; isCode?: boolean }
> = ({ label, value = '', isCode, ...area }) => (
  <div class="field">
    <label for={area.id ?? area.name}>{label}</label>
    <textarea id={area.name} class={isCode ? 'code' : undefined} spellcheck={!isCode} {...area}>
      {`\n${value}`}
    </textarea>
  </div>
);

export interface Choice {
  value: string;
  label: string;
}

interface SelectProps {
  name: string;
  label: string;
  choices: Choice[];
  chosen?: string;
}

/** A value from the address that is not among the choices is added, so that the form tells the truth. */
export const Select: FC<SelectProps> = ({ name, label, choices, chosen = '' }) => {
  const isListed = choices.some(({ value }) => value === chosen);
  return (
    <div class="field">
      <label for={name}>{label}</label>
      <select id={name} name={name}>
        {[...choices, ...(isListed ? [] : [{ value: chosen, label: chosen }])].map((choice) => (
          <option value={choice.value} selected={choice.value === chosen}>
            {choice.label}
          </option>
        ))}
      </select>
    </div>
  );
};

/** The page's script shows the button. */
export const Copyable: FC<{ text: string; what: string; isLong?: boolean }> = ({ text, what, isLong }) => (
  <div class="copyable">
    <pre class={isLong ? undefined : 'as-written'} tabindex={isLong ? 0 : undefined}>
      <code>{text}</code>
    </pre>
    <button type="button" class="button" title={`Copy ${what}`} aria-live="polite" hidden>
      Copy
    </button>
  </div>
);
