import type { Stats, Tally } from '../../play/stats.ts';
import type { Look } from '../../render/scene.ts';
import { drawStats } from '../../render/stats.ts';
import { counted } from '../../rules/counted.ts';
import { DIFFICULTIES } from '../../rules/par.ts';
import { rulesetName } from '../../rules/ruleset.ts';
import type { View } from '../view.ts';
import { DIFFICULTY_NAMES, dotted, footnote, lines, mention } from './words.ts';

function averageAgainstPar(overPar: number): string {
  const moves = Math.abs(overPar).toFixed(1);
  return moves === '0.0' ? 'level with par' : `${moves} moves ${overPar < 0 ? 'under' : 'over'} par`;
}

function tallyWords(tally: Tally | null): string {
  if (!tally) return 'Games 0';
  const { games, wins, assistedWins, overPar } = tally;
  return dotted(
    `Games ${games}`,
    `Wins ${wins}${assistedWins > 0 ? ` (${assistedWins} assisted)` : ''}`,
    `Win rate ${Math.round((100 * wins) / games)}%`,
    overPar !== null && `${averageAgainstPar(overPar)} on average`,
  );
}

export function statsView(playerId: string, stats: Stats, look: Look): View {
  const { standard, harder, crowns, streak, bestStreak, stars, calendar, inProgress } = stats;
  const starLine = DIFFICULTIES.map((difficulty) => {
    const [one, two, three] = stars[difficulty];
    return `${DIFFICULTY_NAMES[difficulty]} ${one + 2 * two + 3 * three}`;
  });
  const scene = { games: standard?.games ?? 0, wins: standard?.wins ?? 0, crowns, streak, bestStreak, stars, calendar };
  const recent = calendar.filter(({ mark }) => mark === 'crown').length;
  return {
    content: lines(
      `**Statistics** · ${mention(playerId)}`,
      tallyWords(standard),
      `⭐ Stars earned: ${dotted(...starLine)}`,
      `👑 ${dotted(`Crowns ${crowns}`, `Streak ${streak}`, `Best streak ${bestStreak}`)}`,
      ...harder.map(
        (tally) => `**${rulesetName(tally.ruleset)}:** ${dotted(tallyWords(tally), counted(tally.stars, 'star'))}`,
      ),
      footnote(
        dotted(
          'Each deal counts once, with its best win',
          inProgress > 0 && `${counted(inProgress, 'game')} in progress, not counted yet`,
        ),
      ),
    ),
    file: {
      name: 'stats.png',
      data: drawStats(scene, look),
      alt: `The figures in the message, and a calendar with ${counted(recent, 'crown')} in the last ${counted(calendar.length, 'day')}.`,
    },
  };
}
