/** Who must do what, and when: the clause of each keyword. */
import type { KeywordUse, Requirement } from '../document';
import type { Section } from '../model';

export function withClauses(uses: KeywordUse[], _sections: Section[]): Requirement[] {
  return uses.map((use) => {
    const before = use.text.slice(0, use.keywordSpan[0]);
    const after = use.text.slice(use.keywordSpan[1]);
    const subject = (before.split(/[,;]/).at(-1) ?? '')
      .trim()
      .toLowerCase()
      .replace(/^(then )?(an?|the) /, '');
    const [main = '', exception] = after.replace(/\.$/, '').split(/ (?:unless|except) /);
    const [action = '', trailing] = main.split(/ (?:if|when) /);
    const condition = /^(?:If|When) ([^,]+),/.exec(before)?.[1] ?? trailing;
    return {
      ...use,
      ...(subject && { subject }),
      ...(action.trim() && { action: action.trim() }),
      ...(condition && { condition }),
      ...(exception && { exception }),
    };
  });
}
