/** Editors and Prettier treat a template with this tag as CSS. */
export const css = String.raw;
