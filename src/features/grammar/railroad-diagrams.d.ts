/** The package has no types. */
declare module 'railroad-diagrams' {
  export interface Shape {
    tagName: string;
    attrs: Record<string, string | number>;
    /** As SVG, with its text and attributes escaped. */
    toString(): string;
  }

  const railroad: {
    Diagram(...items: Shape[]): Shape & { format(padding: number): Shape };
    Sequence(...items: Shape[]): Shape;
    Choice(straight: number, ...items: Shape[]): Shape;
    Optional(item: Shape): Shape;
    OneOrMore(item: Shape, onTheWayBack?: Shape): Shape;
    Terminal(text: string): Shape;
    NonTerminal(text: string): Shape;
    Comment(text: string): Shape;
    Skip(): Shape;
  };
  export default railroad;
}
