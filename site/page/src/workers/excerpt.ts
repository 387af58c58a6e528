/** The word at a place in a text, with some of its line on either side. */
export interface Excerpt {
  readonly line: number;
  readonly column: number;
  /** Where the word starts, as an index of the text. */
  readonly offset: number;
  readonly before: string;
  readonly word: string;
  readonly after: string;
}

const CONTEXT = 24;

/** `line` and `column` count from 1, and a column is a character, which may be two of a string's units. */
export function excerpt(text: string, line: number, column: number): Excerpt {
  const lineBreak = /\r\n?|\n/g;
  let start = 0;
  for (let at = 1; at < line && lineBreak.test(text); at++) start = lineBreak.lastIndex;
  const end = Math.max(start, lineBreak.exec(text)?.index ?? text.length);

  let offset = start;
  for (let at = 1; at < column && offset < end; at++)
    offset += (text.codePointAt(offset) ?? 0) > 0xffff ? 2 : 1;
  const word = /^.?[^\s,;|"]*/u.exec(text.slice(offset, Math.min(end, offset + CONTEXT)))?.[0] ?? "";
  const wordEnd = offset + word.length;
  const from = Math.max(start, offset - CONTEXT);
  const to = Math.min(end, wordEnd + CONTEXT);
  return {
    line,
    column,
    offset,
    before: (from > start ? "…" : "") + text.slice(from, offset),
    word,
    after: text.slice(wordEnd, to) + (to < end ? "…" : ""),
  };
}
