/** Reads the authors from the right column of the first page, and their full names from their addresses. */
import type { Author } from '../../document/model';
import type { Line } from './lines';

/** `J. Postel`, `R.T. Braden, Editor`, `J-P. Vasseur`, `D. Eastlake 3rd` */
const WITH_INITIALS = /^(?:\p{Lu}\p{Ll}?\.?-)?\p{Lu}\p{L}?\.[ -]?\p{L}[\p{L}\d.,'’ -]+$/u;
/** `Steve Crocker`, `David C. Plummer` */
const IN_FULL = /^\p{Lu}\p{Ll}+ (?:\p{Lu}\.? )?\p{Lu}[\p{L}'-]+$/u;
/** Organizations whose names have the shape of a person's. */
const ORGANIZATION =
  /\b(?:Inc|Ltd|Corp\w*|Univ\w*|Labs?|Research|Systems|Networks?|Institute|College|Cent(?:er|re)|Group|Robotics)\b/;
const EDITOR = /,? \(?(?:Ed\.?|Editor)\)?$/i;
/** `J. Postel - ISI`, `Bill Croft (Stanford University)`, `A. Bhushan, MIT` */
const AFFILIATED = /^(.+?)(?: - (.+)| \((.+)\)|, ([A-Z][A-Z-]{2,}))$/;

/** An organization stands under the last of the people who belong to it. */
export function authorsOf(column: string[]): Author[] {
  const authors: Author[] = [];
  const namedInFull = !column.some((text) => WITH_INITIALS.test(text.replace(EDITOR, '')));
  let unplaced: Author[] = [];
  for (const text of column) {
    const person = text.replace(EDITOR, '');
    const [, fullname = person, ...beside] = AFFILIATED.exec(person) ?? [];
    const isPerson = WITH_INITIALS.test(fullname) || (namedInFull && IN_FULL.test(fullname));
    if (isPerson && !ORGANIZATION.test(fullname)) {
      const author: Author = person === text ? { fullname } : { fullname, role: 'editor' };
      authors.push(author);
      const organization = beside.find(Boolean);
      if (organization) author.organization = organization;
      else unplaced.push(author);
    } else {
      for (const author of unplaced) author.organization = text;
      unplaced = [];
    }
  }
  return authors;
}

/** "W. Eddy" on the first page is "Wesley M. Eddy (editor)" at the top of an address. */
export function withFullName(author: Author, addresses: Line[]): Author {
  const surname = author.fullname.replace(/^(?:\S{1,3}\.[ -]?)+/, '');
  const isOwn = (name: string): boolean =>
    name[0] === author.fullname[0] &&
    name.endsWith(` ${surname}`) &&
    !/[:,@]| {2}/.test(name.slice(0, -surname.length));
  const fullname = addresses.map((line) => line.text.replace(EDITOR, '')).find(isOwn);
  return fullname ? { ...author, fullname } : author;
}
