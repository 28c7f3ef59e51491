// A player's statistics in words, the same for both clients.

import type { StatsScene } from '../../render/scene.ts';
import { DIFFICULTIES, winPercent } from '../../rules/par.ts';
import { clock, dotted, type Words } from '../../words/words.ts';
import { type Actor, giveWay, type Play } from '../core/index.ts';
import { type Period, titlesOf } from '../daily/index.ts';
import { fileGamesOf } from '../history/index.ts';
import { ratingText } from '../puzzle/index.ts';
import { type Stats, statsOf, type Tally } from './stats.ts';

type Figures = Pick<StatsScene, 'games' | 'wins' | 'winRate'>;

/** What the text and the picture both show. */
function figuresOf(tallies: readonly Tally[]): Figures {
  const games = tallies.reduce((sum, tally) => sum + tally.games, 0);
  const wins = tallies.reduce((sum, tally) => sum + tally.wins, 0);
  return { games, wins, winRate: winPercent(wins, games) ?? undefined };
}

function figureWords({ games, wins, winRate }: Figures, assisted: number, words: Words): string {
  return dotted(
    words.say('stats.games', { games: String(games) }),
    games > 0 && words.say('stats.wins', { wins: String(wins), assisted }),
    winRate !== undefined && words.say('stats.winRate', { rate: winRate / 100 }),
  );
}

function averageAgainstPar(overPar: number, words: Words): string {
  const moves = Number(Math.abs(overPar).toFixed(1));
  if (moves === 0) return words.say('stats.averageAtPar');
  return words.say(overPar < 0 ? 'stats.averageUnderPar' : 'stats.averageOverPar', { moves });
}

function tallyWords(tally: Tally, words: Words): string {
  const { assistedWins, overPar } = tally;
  return dotted(
    figureWords(figuresOf([tally]), assistedWins, words),
    overPar !== null && averageAgainstPar(overPar, words),
  );
}

function starLine({ stars }: Stats, words: Words): string {
  const counts = DIFFICULTIES.map((difficulty) => {
    const [one, two, three] = stars[difficulty];
    return `${words.say('difficulty.name', { difficulty })} ${one + 2 * two + 3 * three}`;
  });
  return `⭐ ${words.say('stats.starsEarned', { counts: dotted(...counts) })}`;
}

function crownLine({ crowns, streak, bestStreak }: Stats, words: Words): string {
  return `👑 ${dotted(
    words.say('stats.crowns', { crowns }),
    words.say('label.streak', { streak }),
    words.say('stats.bestStreak', { streak: bestStreak }),
  )}`;
}

function runLine({ run }: Stats, words: Words): string {
  return `🔥 ${dotted(words.say('label.inARow', { count: run.wins }), words.say('stats.bestRun', { count: run.best }))}`;
}

function timeLine({ times }: Stats, words: Words): string | null {
  return times && `⏱️ ${words.say('stats.times', { best: clock(times.bestMs), average: clock(times.averageMs) })}`;
}

function puzzleLine({ puzzles }: Stats, words: Words): string | null {
  if (!puzzles) return null;
  return `🧩 ${dotted(
    words.say('stats.puzzleRating', { rating: ratingText(puzzles) }),
    puzzles.isProvisional
      ? words.say('stats.findingLevel')
      : words.say('stats.puzzleBest', { rating: String(puzzles.best) }),
    puzzles.solved > 0 && words.say('stats.puzzlesSolved', { solved: puzzles.solved, tried: puzzles.tried }),
  )}`;
}

function titleLine(titles: readonly Period[], words: Words): string {
  const [months, weeks] = (['month', 'week'] as const).map((span) => titles.filter((title) => title.span === span));
  const [month, week] = [months.at(-1), weeks.at(-1)];
  const won = dotted(
    month && words.say('stats.monthsWon', { count: months.length, latest: { month: month.day } }),
    week && words.say('stats.weeksWon', { count: weeks.length, latest: { day: week.day } }),
  );
  return won && `🏆 ${words.say('stats.titles', { titles: won })}`;
}

/** The headline is the standard game's, or for a player of variants alone, that of them all. */
export function summaryOf(stats: Stats, titles: readonly Period[], words: Words) {
  const { standard, harder, inProgress } = stats;
  const figures = figuresOf(standard ? [standard] : harder);
  const assisted = harder.reduce((sum, tally) => sum + tally.assistedWins, 0);
  return {
    scene: { ...stats, ...figures } satisfies StatsScene,
    games: [
      standard ? tallyWords(standard, words) : figureWords(figures, assisted, words),
      (standard !== null || harder.length === 0) && starLine(stats, words),
    ],
    /** The scene's tiles have all of these. */
    records: [runLine(stats, words), timeLine(stats, words), crownLine(stats, words)],
    contests: [
      titleLine(titles, words),
      ...stats.contests.map(({ sign, parts }) => `${sign} ${dotted(...parts.map(words.tell))}`),
      puzzleLine(stats, words),
    ],
    variants: harder.map((tally) => ({
      ruleset: { ruleset: tally.ruleset },
      figures: dotted(tallyWords(tally, words), words.say('count.stars', { count: tally.stars })),
    })),
    note: dotted(words.say('stats.howCounted'), inProgress > 0 && words.say('stats.inProgress', { count: inProgress })),
  };
}

export type Summary = ReturnType<typeof summaryOf>;

/** Of any player, with their titles in the actor's server. */
export async function readSummary(play: Play, actor: Actor, playerId: string, words: Words): Promise<Summary> {
  const titles = await titlesOf(play, playerId, actor.guildId);
  await fileGamesOf(play, playerId, actor.playerId);
  const stats = statsOf(play, playerId);
  await giveWay(play, actor.playerId);
  return summaryOf(stats, titles, words);
}
