/** Clients cut instructions at 2 KB. */
export const INSTRUCTIONS = `This server quotes RFCs exactly, with their errata and what later RFCs changed or replaced.

Where to start:
- You do not know the RFC's number: search_rfcs.
- You know the RFC but not its sections: get_rfc_structure. Then get_section to read one.
- What must be done about something: get_requirements with a query, a section or a role. Use detail "brief" for large selections.
- Implementing or reviewing one side of a protocol: generate_checklist with a role, which gives today's rules.
- Whether some behaviour is allowed: validate_statement. It rules only on proof. When isValid is null, read matchingRequirements, passages and laterRules, and judge for yourself: null never means allowed.
- What later RFCs change in this one: get_updates.
- Whether a string is valid syntax: match_grammar. The ABNF itself: get_grammar.
- A value on the wire (a code, port, header field, media type): lookup_registry.
- Modules and source files: get_code. Test bytes: get_test_vectors.
- An Internet-Draft: send its name as rfc.
- Before giving a quotation or a section number from memory: verify_citation; for a whole answer or file, check_citations.
- Moving from an obsolete RFC: compare_rfcs.
- Also: get_definitions for terms, get_related_sections and get_rfc_dependencies for what else to read, get_errata for known errors.

In replies:
- _standing.obsoletedBy means that the RFC has been replaced; _standing.current names what is in force.
- errata, updates, updatedBy and laterRules mean that the printed sentence may no longer hold. superseded marks an old rule, quoted only to overturn it.
- inferred marks a rule read from lower-case words, in an RFC that has no MUST or SHOULD.
- _sourceNote says what was left out and why.
- nextCursor means that there is more: repeat the call with cursor.`;
