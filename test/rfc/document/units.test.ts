import { describe, expect, it, vi } from 'vitest';
import { parseDocument, printDocument } from '../../../src/rfc/document/stored';
import { textOf, unitsIn, unitsOf } from '../../../src/rfc/document/units';
import { xmlRfc, xmlSection } from '../../support/documents';
import { describeCorpus, readFixture, readRfc } from '../../support/read';

const LAMPS = `
  <t>A lamp has a wick. It MUST be dry. It MUST be dry.</t>
  <t>A keeper MUST NOT:</t>
  <ul><li>sleep, or</li><li>leave.</li></ul>
  <dl><dt>oil:</dt><dd>REQUIRED. The fuel.</dd></dl>
  <table><thead><tr><th>Part</th><th>Day</th><th>Night</th></tr></thead>
    <tbody><tr><td>shade</td><td>MAY</td><td>MAY</td></tr></tbody></table>
  <sourcecode>
wick = 1*DIGIT
; A wick MUST be cut. A long one
; MUST be burnt first.

oil = ALPHA
</sourcecode>`;
const lantern = () =>
  readFixture({
    xml: xmlRfc(xmlSection('1', 'Lamps', LAMPS) + xmlSection('2', 'Ships', '<t>A ship SHOULD look out.</t>')),
  });

describe('units', () => {
  it('are the title, sentences, terms, rows and lines of a section, with their offsets', () => {
    const units = unitsOf(lantern().sections[0]);
    expect(units.map(({ kind, depth, text }) => `${kind} ${depth} ${text}`)).toEqual([
      'title 0 Lamps',
      'sentence 0 A lamp has a wick.',
      'sentence 0 It MUST be dry.',
      'sentence 0 It MUST be dry.',
      'sentence 0 A keeper MUST NOT:',
      'sentence 1 sleep, or',
      'sentence 1 leave.',
      'term 1 oil:',
      'sentence 2 REQUIRED.',
      'sentence 2 The fuel.',
      'row 1 Part | Day | Night',
      'row 1 shade | MAY | MAY',
      'line 1 wick = 1*DIGIT',
      'line 1 ; A wick MUST be cut. A long one',
      'line 1 ; MUST be burnt first.',
      'line 1 oil = ALPHA',
    ]);
    for (const { block, start, text } of units.filter(({ kind }) => kind === 'sentence' || kind === 'line'))
      expect(block.text.slice(start, start + text.length)).toBe(text);
    expect([units[2].paragraph, units[13].paragraph]).toEqual([
      [1, 4],
      [12, 15],
    ]);
  });

  it('give each requirement its own address, also where the words are the same', () => {
    const addresses = lantern().sections[0].requirements.map(({ unit, unitSpan, units, itemUnits }) => [
      unit,
      unitSpan[0],
      units,
      itemUnits,
    ]);
    expect(addresses).toEqual([
      [2, 3, [2, 3], undefined],
      [3, 3, [3, 4], undefined],
      [4, 9, [4, 5], [5, 7]],
      [8, 0, [7, 10], undefined],
      [11, 8, [11, 12], undefined],
      [11, 14, [11, 12], undefined],
      [13, 9, [13, 14], undefined],
      [14, 2, [13, 15], undefined],
    ]);
  });
});

describe('a stored document', () => {
  it('is JSON, and opens as the document that it was', () => {
    const document = lantern();
    const json = printDocument(document);
    expect(JSON.parse(json)[0]).toMatchObject({ id: 20000 });
    expect(parseDocument(json)).toEqual(document);
  });

  it('parses no other section for a question about one', () => {
    const json = printDocument(lantern());
    const parse = vi.spyOn(JSON, 'parse');
    const [{ text }] = parseDocument(json).sections[1].requirements;
    const parsed = parse.mock.calls.map(([line]) => line).join();
    parse.mockRestore();
    expect(text).toBe('A ship SHOULD look out.');
    expect(parsed).not.toContain('wick');
  });

  it('is refused at once when it was cut short', () => {
    expect(() => parseDocument(printDocument(lantern()).slice(0, -20))).toThrow(SyntaxError);
  });
});

describeCorpus('the addresses in published RFCs', () => {
  it.each([1122, 2131, 5545, 6749, 8343, 9293])('lead to the keywords and sentences of RFC %i', (rfc) => {
    const { sections, requirements } = readRfc(rfc);
    expect(requirements).not.toEqual([]);
    for (const { id, text, keywordSpan, sectionIndex, unit, unitSpan, units } of requirements) {
      const keyword = text.slice(...keywordSpan).split(' ')[0];
      const section = sections[sectionIndex];
      expect(unitsOf(section)[unit].text.slice(unitSpan[0], unitSpan[0] + keyword.length), id).toBe(keyword);
      expect(textOf(unitsIn(section, units)), id).toContain(keyword);
    }
  });
});
