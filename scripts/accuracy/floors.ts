/**
 * The share of each measure, in percent, that must hold. A floor sits just under the value measured on the series of
 * August 2026; a later series draws a few other RFCs. To add a measure, `record` it so that more is better, and give
 * its name a floor here.
 */

export const AUDIT_FLOORS = {
  'documents read': 100,
  'documents with unique ids': 100,
  // The check cannot follow a few tables with wrapped cells, most of them in RFC 3949.
  'lines of body text kept': 99.98,
  'section numbers in order': 99.92,
  'section numbers without a gap': 99.8,
  'long RFCs with an outline': 99.5,
  'colons with their items': 99.5,
  'lists that end': 99.8,
  'steps to the last': 99.8,
  'rules with a subject or a context': 99.7,
  'errata on the right requirement': 93,
  'sections found': 99.9,
  'sections right': 99.9,
  'requirements found': 99.9,
  'requirements right': 99.9,
  'sentences whole': 99.9,
  'references found': 99.9,
  'references right': 99.9,
  // Markup also links to figures, terms and titles, where the text prints no section number.
  'cross-references found': 94.8,
  'cross-references right': 99.8,
  'definitions found': 97.2,
  'definitions right': 96.4,
  'paragraphs found': 98.6,
  'table rows found': 99.6,
};

export const FLOORS = {
  ...AUDIT_FLOORS,

  'roles, tuning: own rules kept': 98.5,
  "roles, tuning: others' left out": 69,
  'roles, held-out: own rules kept': 98,
  "roles, held-out: others' left out": 75,

  'retrieval, statements, tuning': 92.5,
  'retrieval, statements, paraphrased': 49,
  'retrieval, statements, held-out': 95,
  'retrieval, questions, tuning': 55,
  'retrieval, questions, held-out': 60,

  'statements, tuning: rule in the top three': 93.5,
  'statements, tuning: decided': 6.5,
  'statements, tuning: right or withheld': 100,
  'statements, pairs: rule in the top three': 86,
  'statements, pairs: decided': 8.5,
  'statements, pairs: right or withheld': 100,
  'statements, paraphrased: rule in the top three': 52,
  'statements, paraphrased: right or withheld': 100,
  'statements, held-out: rule in the top three': 96,
  'statements, held-out: decided': 6,
  'statements, held-out: right or withheld': 100,
  'statements, pairs-held-out: rule in the top three': 92,
  'statements, pairs-held-out: decided': 10.5,
  'statements, pairs-held-out: right or withheld': 99.5,

  'updates: changed sections, found': 61,
  'updates: changed sections, right': 42,
  'updates: changed sections, without leads, found': 15.5,
  'updates: changed sections, without leads, right': 84,
  'updates: changed rules, found': 21,
  'updates: changed rules, right': 75,
  'updates: ended rules, found': 10,
  'updates: ended rules, right': 65,

  'moves, tuning: sections followed': 91,
  'moves, tuning: clear successors': 100,
  'moves, tuning: sure successors': 98,
  'moves, tuning: dropped sections without a sure successor': 95,
  'moves, tuning: surviving rules found': 83,
  'moves, tuning: dropped rules called removed': 95,
  'moves, tuning: dropped rules without a pointer': 67,
  'moves, held-out: sections followed': 86.5,
  'moves, held-out: clear successors': 100,
  'moves, held-out: sure successors': 98,
  'moves, held-out: dropped sections without a sure successor': 95,
  'moves, held-out: surviving rules found': 83,
  'moves, held-out: dropped rules called removed': 90,
  'moves, held-out: dropped rules without a pointer': 38,

  'layouts, tuning: right': 93.5,
  'layouts, tuning: right or withheld': 100,
  'layouts, tuning: other drawings left alone': 100,
  'layouts, held-out: right': 94.5,
  'layouts, held-out: right or withheld': 98,
  'layouts, held-out: other drawings left alone': 100,

  'citations, text: sentences verified': 99.9,
  'citations, text: changed keywords caught': 100,
  'citations, xml: sentences verified': 99.9,
  'citations, xml: changed keywords caught': 100,

  'registries, held-out: right entry first': 91,
  'registries, held-out: defining section named': 76,

  'integrity, text: whole ones accepted': 100,
  'integrity, text: cut anywhere refused': 92.5,
  'integrity, text: cut between pages refused': 81.5,
  'integrity, text: under another name refused': 99.4,
  'integrity, xml: whole ones accepted': 100,
  'integrity, xml: cut anywhere refused': 100,
  'integrity, xml: under another name refused': 100,

  'search, tuning: first': 82,
  'search, tuning: top five': 97.5,
  'search, held-out: first': 90,
  'search, held-out: top five': 96.5,
};

/** For the audit on other RFCs than the fixed draw: twice the misses, and half a point for one odd document. */
export function onAnyDraw(floor: number): number {
  return floor === 100 ? floor : Number((100 - 2 * (100 - floor) - 0.5).toFixed(2));
}
