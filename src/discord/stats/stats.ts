import { giveWay, type Play } from '../../play/core/index.ts';
import { type Period, titlesOf } from '../../play/daily/index.ts';
import { noteName, preferencesOf } from '../../play/player/index.ts';
import { ratingText } from '../../play/puzzle/index.ts';
import { type Stats, statsOf, type Tally } from '../../play/stats/index.ts';
import type { Look, StatsScene } from '../../render/scene.ts';
import { drawStats } from '../../render/stats.ts';
import { DIFFICULTIES, winPercent } from '../../rules/par.ts';
import { dotted, type Words } from '../../words/words.ts';
import type { Call } from '../interactions/call.ts';
import { drawInSlices } from '../interactions/draw-in-slices.ts';
import { nameText } from '../interactions/names.ts';
import type { View } from '../interactions/view.ts';
import { difficultyName, footnote, lines, sentences } from '../interactions/words.ts';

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
    return `${difficultyName(difficulty, words)} ${one + 2 * two + 3 * three}`;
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

function raceLine({ races: record }: Stats, words: Words): string | null {
  if (!record?.races) return null;
  return `🏁 ${dotted(words.say('stats.races', { races: record.races }), words.say('stats.raceWins', { wins: record.wins }))}`;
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

function ratingAlt({ puzzles }: Stats, words: Words): string | null {
  if (!puzzles) return null;
  const { ratings, rating } = puzzles;
  return words.say('alt.puzzleRating', { count: ratings.length - 1, first: String(ratings[0]), last: String(rating) });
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
export function statsView(
  play: Play,
  playerId: string,
  stats: Stats,
  look: Look,
  words: Words,
  name?: string | null,
  titles: readonly Period[] = [],
): View {
  const { standard, harder, crowns, streak, bestStreak, stars, calendar, inProgress, puzzles } = stats;
  const figures = figuresOf(standard ? [standard] : harder);
  const assisted = harder.reduce((sum, tally) => sum + tally.assistedWins, 0);
  const recent = calendar.filter(({ mark }) => mark === 'crown').length;
  return {
    content: lines(
      dotted(`**${words.say('stats.title')}**`, nameText(playerId, name)),
      standard ? tallyWords(standard, words) : figureWords(figures, assisted, words),
      (standard !== null || harder.length === 0) && starLine(stats, words),
      crownLine(stats, words),
      titleLine(titles, words),
      raceLine(stats, words),
      puzzleLine(stats, words),
      ...harder.map((tally) =>
        words.say('stats.variant', {
          ruleset: { ruleset: tally.ruleset },
          figures: dotted(tallyWords(tally, words), words.say('count.stars', { count: tally.stars })),
        }),
      ),
      footnote(
        dotted(words.say('stats.howCounted'), inProgress > 0 && words.say('stats.inProgress', { count: inProgress })),
      ),
    ),
    file: {
      name: 'stats.png',
      data: () =>
        drawInSlices(play, () =>
          drawStats({ ...figures, crowns, streak, bestStreak, stars, calendar, puzzles }, look, words),
        ),
      alt: sentences(words.say('alt.stats', { crowns: recent, days: calendar.length }), ratingAlt(stats, words)),
    },
  };
}

export async function showStats(
  { play, actor, respond, words }: Call,
  playerId = actor.playerId,
  name = actor.name,
): Promise<unknown> {
  noteName(play, actor.venueId, playerId, name);
  const titles = await titlesOf(play, playerId, actor.guildId);
  const stats = statsOf(play, playerId);
  await giveWay(play, actor.playerId);
  return respond.reply(statsView(play, playerId, stats, preferencesOf(play, actor.playerId), words, name, titles));
}
