import { describe, expect, it } from 'vitest';
import { textRfc } from '../../../support/documents';
import { describeCorpus, readFixture, readRfc } from '../../../support/read';
import { rulesIn } from '../../requirements/rules';
import { blocksOf, outline } from './reading';

const lamps = (...lines: string[]) =>
  readFixture({ text: textRfc(`1.  Lamps\n\n${lines.map((line) => line && `   ${line}`).join('\n')}`) });

describe('irregular headings', () => {
  const PROSE =
    'The keeper climbs the stairs at dusk and looks at the wick, which is\nkept dry in a tin, and then at the oil that is left in the tank.';

  it('finds a number with no space after it, and counts its rules in it', () => {
    const sections = ['1.  Calls', '1.1. lamp_on', '1.2.lamp_off', '2.  End'];
    const rfc = readFixture({
      text: textRfc(sections.map((title) => `${title}\n\n   A lamp MUST obey.`).join('\n\n')),
    });
    expect(outline(rfc)).toEqual(['1 Calls', '1.1 lamp_on', '1.2 lamp_off', '2 End']);
    expect(rulesIn(rfc).map(({ id, section }) => `${id} ${section}`)).toEqual([
      'R-1-1 1',
      'R-1.1-1 1.1',
      'R-1.2-1 1.2',
      'R-2-1 2',
    ]);
  });

  it('finds centred titles in a long memo', () => {
    const titles = ['The wick problem', 'The oil problem', 'What to do'];
    const body = titles.map((title) => `${' '.repeat(28)}${title}\n\n${Array(30).fill(PROSE).join('\n\n')}`);
    const rfc = readFixture({ text: textRfc(`Introduction\n\n${PROSE}\n\n${body.join('\n\n')}`) });
    expect(outline(rfc)).toEqual(['Introduction', ...titles].map((title) => `> ${title}`));
  });
});

describe('lines that are in doubt', () => {
  it('keeps a sum as it is printed', () => {
    const sum = [
      'First:    00f2    01a3',
      'Second:   f4f5    f6f7',
      '          ----    ----',
      'Sum:      f5e7    f89a',
    ];
    expect(blocksOf(lamps(...sum))).toEqual([{ artwork: sum.join('\n') }]);
  });

  it('keeps a rule in words with its grammar, and still infers from it', () => {
    const grammar = [
      'fuel := "oil" / other',
      '',
      'other-fuel := <A publicly-known name of a liquid fuel.  Names',
      '               of this form must be registered with the keeper',
      '               as it is laid down in the log.>',
    ];
    const rfc = lamps(...grammar);
    expect(blocksOf(rfc)).toEqual([{ artwork: grammar.join('\n') }]);
    expect(rulesIn(rfc).map(({ id }) => id)).toEqual(['R-1-i1']);
  });
});

describeCorpus('irregular layouts of published RFCs', () => {
  it.each([
    [1305, '3.4.2 Transmit Procedure'],
    [826, '> Motivation'],
    [2744, '5.10 gss_display_name'],
  ])('RFC %i has the section %s', (rfc, heading) => {
    expect(outline(readRfc(rfc))).toContain(heading);
  });

  it('RFC 1071 §3 has figures and no table, and RFC 2045 §5.1 one grammar', () => {
    expect(
      blocksOf(readRfc(1071), '3')
        .filter((block) => typeof block !== 'string')
        .map((block) => Object.keys(block)[0]),
    ).toEqual(['artwork', 'artwork']);
    expect(blocksOf(readRfc(2045), '5.1')[1].artwork).toMatch(/^content.*iana-token :=.*tspecials/s);
  });
});
