/** `#1 Attempt: 2 NumFcs=3 (FCPro - Solved)`, or its solvers' `F#1 Att.:1 NumFcs=4 (FCS Solution)`. */
const TITLE = /f?# ?([^\s#]{1,40})[^\n#]{0,40}?\bnumfcs ?= ?\d+(?:[ \t,;]{0,3}\([^()\n]{0,80}\))?/gi;

/** Leaves only the deal's number of such a title, as its other figures would pass for moves. */
export function withPlainTitle(text: string): string {
  return text.replace(TITLE, (_, name: string) => `#${name.replace(/[-,.;]/g, '')} `);
}

/** Each game of a log, from its title on. None unless there are several. */
export function loggedGamesIn(text: string): string[] {
  const starts = [...text.matchAll(TITLE)].map(({ index }) => index);
  return starts.length > 1 ? starts.map((start, game) => text.slice(start, starts[game + 1])) : [];
}
