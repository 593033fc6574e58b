/** "must", "should not" and the like, in any letter case, since statements and inferred rules write them small. */

/** For text in lower case. "must not not only" is what comes of negating "must not only". */
export const MODAL =
  /\b(?:(?:not )?(?:required|recommended)|optional|(?:must|shall|should|may)(?: not| never){0,2})\b/g;

/** "shall not" means what "must not" means, and "recommended" what "should" means. */
export function meaningOf(modal: string): string {
  if (modal === 'not required') return 'may';
  const strength = /must|shall|required/.test(modal)
    ? 'must'
    : /should|recommended/.test(modal)
      ? 'should'
      : 'may';
  return modal.match(/\b(?:not|never)\b/g)?.length === 1 ? `${strength} not` : strength;
}
