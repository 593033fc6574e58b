/** Clients cut instructions at 2 KB. */
export const INSTRUCTIONS = `This server reads published RFCs and quotes them exactly. It knows every RFC, its errata, and what replaced it.

Where to start:
- You do not know the RFC's number: search_rfcs.
- You know the RFC but not its sections: get_rfc_structure. Then get_section to read one.
- What must be done about something: get_requirements with a query, a section or a role. Use detail "brief" for large selections.
- Implementing or reviewing one side of a protocol: generate_checklist with a role.
- Whether some behaviour is allowed: validate_statement. Its verdict is evidence, not a ruling: read the requirements that it returns. null means that it cannot tell.
- Before giving a quotation or a section number from memory: verify_citation.
- Moving from an obsolete RFC: compare_rfcs.
- Also: get_definitions for terms, get_related_sections and get_rfc_dependencies for what else to read, get_errata for known errors.

In replies:
- _standing.obsoletedBy means that the RFC has been replaced; _standing.current names what is in force.
- errata and updatedBy on a requirement mean that its printed sentence may no longer hold.
- inferred marks a rule read from lower-case words, in an RFC that has no MUST or SHOULD.
- _sourceNote says what was left out and why.
- nextCursor means that there is more: repeat the call with cursor.`;
