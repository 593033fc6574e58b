/** Clients cut instructions at 2 KB. */
export const INSTRUCTIONS = `This server quotes RFCs exactly, with their errata and what later RFCs changed or replaced. When an answer or code depends on what an RFC says (a rule, limit, syntax, value or section number), look it up here and do not answer from memory: even well-known rules have been corrected or overturned.

How the tools follow one another:
- A question: search_rfcs with expect, then get_section to read around the answer.
- A known RFC: get_rfc_structure for its sections, then get_section, or get_requirements by section, role or query.
- Implementing or reviewing: generate_checklist with a role. Then get_grammar and match_grammar for syntax, lookup_registry for values on the wire, get_layouts for packet fields, get_code for modules, get_test_vectors for tests.
- Whether some behaviour is allowed: validate_statement. It rules only on proof. When isValid is null, judge by the rules and passages it returns: null never means allowed.
- Whether an RFC still holds: get_updates and get_errata; if it is obsolete, compare_rfcs.
- Before you give a citation that no reply gave you: verify_citation; for a whole answer or file, check_citations.
- Terms: get_definitions. What else to read: get_related_sections, get_rfc_dependencies.
An Internet-Draft's name serves as rfc.

In replies:
- _standing.obsoletedBy means that the RFC has been replaced; _standing.current names what is in force.
- inForce: false marks a rule that a later RFC ended. errata, updates, updatedBy and laterRules mean that the printed sentence may have changed. superseded marks an old rule, quoted only to overturn it.
- inferred marks a rule read from lower-case words, in an RFC that has no MUST or SHOULD.
- _sourceNote says what was left out and why.
- nextCursor means that there is more: repeat the call with cursor.`;
