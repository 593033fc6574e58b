import { describe, expect, it } from 'vitest';
import {
  findSectionPhrases,
  numbersOf,
  replaceSectionPhrases,
  sectionNumber,
  sectionPhraseAt,
  sectionsInField,
} from '../../../src/rfc/document/section-numbers';

describe('the reader of "Section N"', () => {
  it.each([
    ['see Section 3.5.', '3.5'],
    ['Sections 3.1, 3.2 and 4', '3.1 3.2 4'],
    ['Sections 4.1 through 4.3', '4.1 4.2 4.3'],
    ['§4.1-4.3', '4.1 4.2 4.3'],
    ['Section 2 (Framing) and Appendix B', '2 B'],
    ['Appendices A and C', 'A C'],
    ['appendix a.2', 'A.2'],
    ['rfc 9110 appendix b', 'B'],
    ['section A of this memo', 'A'],
    ['Section 4.2b', '4.2'],
    ['Section 15.5, 404 is sent', '15.5'],
    ['Section 3, I think', '3'],
    ['Sections 1 to 99', '1 99'],
    ['Section 5.x and section 5xx', ''],
    ['the section I read, in these sections.', ''],
    ['in the appendix a client is shown', ''],
    ['Table Section: A unit', ''],
  ])('reads %j as %j', (text, numbers) => {
    expect(findSectionPhrases(text).flatMap(numbersOf).join(' ')).toBe(numbers);
  });

  it('gives offsets, and says what may be no section', () => {
    expect(sectionPhraseAt('in sec 3.1 and 4', 3)).toEqual({
      span: [3, 16],
      isInformal: true,
      sections: [
        { number: '3.1', span: [7, 10] },
        { number: '4', span: [15, 16], isDoubtful: true, endsRange: false },
      ],
    });
    expect(sectionPhraseAt('in sec 3.1', 0)).toBeUndefined();
  });

  it('reads a field without labels, but not its pages and figures', () => {
    expect(sectionsInField('7.2, pg.8 and A.1 (Figure 3)')).toEqual(['7.2', 'A.1']);
  });

  it('replaces whole phrases', () => {
    expect(replaceSectionPhrases('Sections 1 and 2, or else §3.', '#')).toBe('#, or else #.');
  });

  it.each([
    ['§3.5', '3.5'],
    ['Sec. 3.', '3'],
    ['section3', '3'],
    ['#appendix-a.2-1', 'A.2'],
    ['Section Appendix A', 'A'],
    ['Security', 'SECURITY'],
  ])('reads the argument %j as %j', (written, number) => {
    expect(sectionNumber(written)).toBe(number);
  });
});
