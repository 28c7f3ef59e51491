/** The kinds of request that make up a feature, for each way in. Each is a list of their first words, with commas. */
interface Ways {
  readonly command?: string;
  readonly button?: string;
  readonly table?: string;
  readonly commandLine?: string;
}

const PREFIXES = {
  command: ['/freecell ', '/freecell-', 'user command ', 'suggestions for /'],
  button: ['press '],
  table: ['table '],
  commandLine: ['freecell-bot '],
} as const satisfies Record<keyof Ways, readonly string[]>;

export const FEATURES: Readonly<Record<string, Ways>> = {
  'New deal': {
    command: 'new',
    button: 'new, deal, next, after, easyGame, resumeRun, endRun, challenge',
    table: 'new, next, resumeRun',
  },
  'Move, undo, restart': {
    command: 'move, undo, redo, restart',
    button: 'tap, move, swap, source, destination, count, type, typed, undo, redo, restart, show',
    table: 'edit, catchUp',
  },
  Resume: {
    command: 'resume',
    button: 'games, turnTo, takeBack, practice',
    table: 'hello, games, look, resume, practice, begin',
  },
  Hint: { command: 'hint', button: 'hint, consent, back', table: 'hint, hintAgain, backToWinnable' },
  Coach: { button: 'coach', table: 'acceptCoach' },
  Review: { command: 'review', button: 'review, line, retry', table: 'review, pastReview, idea, retry' },
  Replay: {
    command: 'replay',
    button: 'replay, watch, best, duelReplay, race replay',
    table: 'duelReplay, raceReplay',
  },
  Import: { command: 'import', button: 'import, paste, read, copy' },
  'Export, share': { command: 'export', button: 'share', table: 'share' },
  Daily: { command: 'daily', button: 'daily, past', table: 'daily, day, calendar' },
  Standings: { command: 'leaderboard', button: 'standings, period, runs, puzzle ratings', table: 'standings' },
  Race: { command: 'race', button: 'race', table: 'openRace, race, races, raceChart, giveUp' },
  Duel: { command: 'duel, Duel at FreeCell', button: 'duel', table: 'giveUpDuel' },
  Puzzle: {
    command: 'puzzle',
    button: 'puzzle, answer, asPuzzle',
    table: 'puzzle, dayPuzzle, nextPuzzle, answer, reviewPuzzle',
  },
  Lesson: { command: 'learn', button: 'learn, lessons, chooseLesson, nextLesson', table: 'learn, lessons' },
  History: { command: 'history', button: 'history, pastGame, playAgain', table: 'history, pastGame, playAgain' },
  Download: { button: 'download' },
  Statistics: { command: 'stats', table: 'stats' },
  'Settings, help': {
    command: 'settings, help',
    button: 'set, help, reminder, stopReminders, pingMe',
    table: 'settings',
  },
  'Link, sign out': { command: 'table', button: 'table, launch', table: 'signOut' },
  Suggestions: { command: 'freecell, freecell-admin' },
  'Forget me': { command: 'forget-me', button: 'forget' },
  'Results, fair play': { command: 'admin results, admin fair-play', button: 'results, cases, rule' },
  'Other admin': { command: 'admin', button: 'allowPing, makeRole, useRole' },
  'Solve a deal or board': { commandLine: 'solve' },
  'Solve a range': { commandLine: 'range' },
  Start: { commandLine: 'start' },
  Doctor: { commandLine: 'doctor' },
  Backup: { commandLine: 'backup' },
  Restore: { commandLine: 'restore' },
};

export type Way = keyof Ways;

/** The longest name that fits decides, so `race replay` is a replay. */
export function cellOf(kind: string): { feature: string; way: Way } | undefined {
  const fitting = Object.entries(FEATURES).flatMap(([feature, ways]) =>
    (Object.entries(ways) as [Way, string][]).flatMap(([way, names]) =>
      names
        .split(', ')
        .filter((name) => PREFIXES[way].some((prefix) => `${kind} `.startsWith(`${prefix}${name} `)))
        .map(({ length }) => ({ feature, way, length })),
    ),
  );
  return fitting.sort((one, other) => other.length - one.length)[0];
}
