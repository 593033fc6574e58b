/** The content of rfcxml://schema. */
export const RFCXML_ELEMENTS = {
  version: 'v3',
  specification: 'https://www.rfc-editor.org/rfc/rfc7991.html',
  availability: 'RFC 8650 and later. Earlier RFCs are read from their plain text into the same shape.',
  elements: {
    rfc: 'The root. Its attributes give the category, the stream and the name of the draft.',
    front: 'Title, authors, date and abstract: the metadata of get_rfc_structure.',
    section:
      'A section. pn gives its printed number, unless numbered is "false"; anchor can be used as a section argument.',
    t: 'A paragraph. A requirement is one of its sentences, and the paragraph is its fullContext.',
    bcp14:
      'Marks a keyword such as MUST. Keywords are found in the words, so an untagged one counts and a tagged one that is only mentioned does not.',
    'ul, ol': 'Lists. One that a requirement introduces becomes its items.',
    dl: 'Terms (dt) with their descriptions (dd): the source of definitions, and of the subject of a bare "REQUIRED."',
    table: 'Rows and cells. A requirement in one has in: "table".',
    'sourcecode, artwork': 'Code and figures, kept line by line. A requirement in a comment has in: "code".',
    'aside, blockquote': 'Notes and quotations that are set off from the text.',
    xref: 'A link to a section, a figure or a reference, printed as the published text prints it: the source of get_related_sections.',
    'references, reference, referencegroup': 'What the RFC cites: the source of get_rfc_dependencies.',
  },
};
