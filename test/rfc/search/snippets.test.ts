import { expect, it } from 'vitest';
import { searchSections } from '../../../src/rfc/search/in-document';
import { readNames } from '../../../src/rfc/search/names';
import { readQuery } from '../../../src/rfc/search/query';
import { describeCorpus, readRfc } from '../../support/read';

it.each([
  ['9110 15.5.5', { rfcs: [9110], section: '15.5.5' }],
  ['rfc8446, C.4.', { rfcs: [8446], section: 'C.4' }],
  ['6455 R-5.3-2', { rfcs: [6455], section: '5.3', id: 'R-5.3-2' }],
  ['404 not found', { rfcs: [] }],
  ['1500 1.5 times', { rfcs: [] }],
])('reads the reference in %s', (typed, names) => {
  expect(readNames(typed)).toMatchObject(names);
});

describeCorpus('a snippet', () => {
  it.each([
    [5952, '6', 'IPv6 address with port number', 'SHOULD be employed'],
    [9112, '6.3', 'both Transfer-Encoding and Content-Length', 'Transfer-Encoding overrides'],
    [8259, '6', 'are NaN and Infinity allowed as numbers', 'are not permitted'],
    [1034, '3.6.2', 'CNAME with other data at the same name', 'no other data should be present'],
  ])('of RFC %i §%s has the answer', (rfc, section, query, answer) => {
    const places = searchSections(readRfc(rfc), readQuery(query), 3);
    expect(places.find((place) => place.section === section)?.snippet).toContain(answer);
  });
});
