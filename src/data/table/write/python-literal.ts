/** JSON's strings, numbers and lists are Python's too, and its escapes keep any text within its quotes. */
export function literal(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  return JSON.stringify(value).replace(
    /[\p{Cf}\x7f-\x9f\u2028\u2029]/gu,
    (hidden) => `\\U${hidden.codePointAt(0)?.toString(16).padStart(8, '0')}`,
  );
}

/** Lines of a script. A line that does not apply is false. */
export type Code = (string | false)[];
