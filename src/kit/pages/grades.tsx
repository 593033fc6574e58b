/** How far a thing on a page can be trusted, said in the same way everywhere. */
import type { Child, FC, PropsWithChildren } from 'hono/jsx';

const GRADES = {
  quoted: {
    label: 'Quoted',
    means: 'A document’s own words. Its prose is set in a serif face, and ours is not.',
  },
  reviewed: {
    label: 'Reviewed',
    means: 'A language model read both RFCs, and found that these words bear on those.',
  },
  lead: { label: 'Lead', means: 'Found by likeness. It may be beside the point: read it, and judge.' },
};
export type Grade = keyof typeof GRADES;

/** `children` stand in for its name. */
export const Tag: FC<PropsWithChildren<{ grade: Grade }>> = ({ grade, children }) => (
  <span class={`grade is-${grade}`} title={GRADES[grade].means}>
    {children ?? GRADES[grade].label}
  </span>
);

export const Legend: FC = () => (
  <>
    {Object.entries(GRADES).map(([grade, { means }]) => (
      <p>
        <Tag grade={grade as Grade} /> {means}
      </p>
    ))}
  </>
);

interface AmendmentProps {
  grade?: Grade;
  heading: Child;
  /** It is not in force, or not yet. */
  isQuiet?: boolean;
  /** With this it folds, and its heading may hold no link. */
  isOpen?: boolean;
}

/** Words from elsewhere, beside those that they bear on: an erratum, or a passage of another RFC. */
export const Amendment: FC<PropsWithChildren<AmendmentProps>> = (props) => {
  const { grade = 'quoted', heading, isQuiet, isOpen, children } = props;
  const [Box, Heading] = isOpen === undefined ? (['div', 'p'] as const) : (['details', 'summary'] as const);
  return (
    <Box class={`amendment is-${grade} ${isQuiet || grade === 'lead' ? 'quiet' : 'caution'}`} open={isOpen}>
      <Heading>
        {heading} <Tag grade={grade} />
      </Heading>
      {children}
    </Box>
  );
};
