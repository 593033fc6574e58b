/** Sections that are titled with a name, and open by saying what it is. */
import type { Block, Section } from '../document/model';
import { unitsOf } from '../document/units';
import { entryDefinition, paragraphEntry } from './entries';
import { type DefinitionCandidate, namesOf, termKey, type TermNames } from './names';

/** A header field, method, frame or option is introduced within the first blocks of its section. */
const OPENING_BLOCKS = 3;
const OPENING_LENGTH = 200;
/** Around the name: "In this memo, a ", quotation marks, "(type=0x1)", "[sic]". */
const AROUND_NAME =
  /^(?:(?:In|For|As) [^,]{1,50}, )?(?:[Aa]n? |[Tt]he )?|["“”]|(?<!\w)'|'(?!\w)| \([^()]*\)| \[\w+\]/g;
/** What the name is a name of ("header field"), then a verb that says what it is or does. */
const SAYS_WHAT =
  /^(?:(?!(?:of|in|for|to|and|is|are|that|which|whose|has|was) )[\w-]{1,20} ){0,3}?(?:is (?:an?|the|any|one|used (?:to|by|for|in))|(?:can|may) be used|refers to|means|(?:indicat|provid|specif|defin|describ|identif|contain|allow|request|represent|carr|convey|list|enable|consist|inform|signal|tell|give|cause|permit)(?:i?e)?s) (?!as follows|the following)/;
/** "1. MUST", then "This word means that". */
const ABOUT_THE_TITLE = /^This (?:word|phrase|term)\b/;
const ABOUT_THE_DOCUMENT =
  /^(?:We|In|See|For|Throughout|The (?:key ?words|following|reader)|This (?:document|section|memo|specification))\b/;
const MEANING_LABEL = /^(?:Definition|Purpose|Description):?$/i;
const NAME_LABEL = /^(?:\w+ )?Name:?$/i;

export function titleDefinition(section: Section): DefinitionCandidate | undefined {
  const { title, blocks } = section;
  const opening = blocks.slice(0, OPENING_BLOCKS);
  const found = labelledDefinition(title, opening);
  const names = !found && namesOf(title.replace(/^The /, '').replace(/["“”]|(?<!\w)'|'(?!\w)/g, ''));
  if (!names) return found;
  for (const { start, block, text } of unitsOf(section)) {
    const definition =
      start === 0 && block?.type === 'text' && opening.includes(block) && openingDefinition(names, text);
    if (definition) return definition;
  }
  return undefined;
}

/** In a glossary with a subsection for each term, a subsection of one paragraph is an entry. */
export function subsectionEntry({ title, blocks }: Section): DefinitionCandidate | undefined {
  const [first, second] = blocks;
  const isEntry = first?.type === 'text' && !second && !ABOUT_THE_DOCUMENT.test(first.text);
  return isEntry ? entryDefinition({ term: title, blocks }) : undefined;
}

/** "3.17 Throughput", then "Definition: The maximum rate"; "Property Name: ATTACH", then "Purpose: ...". */
function labelledDefinition(title: string, blocks: Block[]): DefinitionCandidate | undefined {
  const [first, second] = blocks[0]?.type === 'list' ? blocks[0].items : paragraphEntry(blocks.slice(0, 2));
  const isNamed = NAME_LABEL.test(first?.term ?? '');
  const meaning = isNamed ? second : first;
  if (!meaning || !MEANING_LABEL.test(meaning.term ?? '')) return undefined;
  const name = isNamed && first?.blocks[0]?.type === 'text' ? namesOf(first.blocks[0].text) : undefined;
  const entry = entryDefinition({ term: title, blocks: meaning.blocks.slice(0, 1) });
  if (name) entry?.aliases.push(name.term);
  return entry;
}

/** "9.3.1 GET", then "The GET method requests transfer of ...". */
function openingDefinition({ term, aliases }: TermNames, text: string): DefinitionCandidate | undefined {
  if (ABOUT_THE_TITLE.test(text)) return { term, aliases, definition: text };
  const opening = text.slice(0, OPENING_LENGTH);
  const key = termKey(term.toLowerCase());
  if (!opening.toLowerCase().includes(key.slice(key.lastIndexOf(' ') + 1, -1))) return undefined;
  const words = opening.replace(AROUND_NAME, '').split(' ');
  // The sentence's spelling is kept, since titles capitalise every word.
  const subject = words.splice(0, term.split(' ').length).join(' ');
  const saysWhat = termKey(subject.toLowerCase()) === key && SAYS_WHAT.test(words.join(' '));
  return saysWhat ? { term: subject, aliases, definition: text } : undefined;
}
