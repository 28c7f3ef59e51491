import type { Actor, Play } from '../../play/context.ts';
import { attemptDay, phaseOf } from '../../play/daily-phase.ts';
import { type Game, isBetterWin } from '../../play/game.ts';
import { standingOf } from '../../play/standings.ts';
import { streaksOf } from '../../play/streaks.ts';
import { gameTitle } from '../../play/title.ts';
import type { Look } from '../../render/scene.ts';
import { drawWin } from '../../render/win.ts';
import { counted } from '../../rules/counted.ts';
import { starsFor } from '../../rules/par.ts';
import type { Win } from '../../store/games.ts';
import type { View } from '../view.ts';
import { againstPar, BEAT_PAR, clock, dealKind, dotted, footnote, lines, starWords } from './words.ts';

/** The streak to show with a win: only a daily attempt has one. */
export function streakWith(play: Play, game: Game): number | null {
  return attemptDay(game) === null ? null : streaksOf(play, game.playerId).streak;
}

/** It shows no card, so it spoils nothing. */
export function winPicture(game: Game, win: Win, streak: number | null, look: Look): NonNullable<View['file']> {
  const { par } = game.deal;
  const { moves, assisted } = win;
  const stars = par === null ? null : starsFor(moves, par);
  const title = gameTitle(game);
  const scene = { title, subtitle: dealKind(game.deal), moves, par, stars, time: clock(win.ms), assisted, streak };
  const alt = `${title}, won in ${counted(moves, 'move')}${stars ? ` for ${counted(stars, 'star')}` : ''}. All four suits are home, up to the king.`;
  return { name: 'win.png', data: drawWin(scene, look), alt };
}

function rankNote(play: Play, actor: Actor, day: string): string | null {
  if (phaseOf(play, day) !== 'open') return 'The daily has closed, so this counts for the crown and streak only';
  if (actor.guildId === null) {
    return "A win in a DM, or where FreeCell is not installed, is on a server's leaderboard only if you open /freecell daily there before the close";
  }
  const standing = standingOf(play, actor.guildId, { span: 'day', day }, actor.playerId);
  return standing && `Rank ${standing.rank} in this server so far`;
}

export function winText(play: Play, actor: Actor, game: Game, win: Win, streak: number | null): string {
  const { par } = game.deal;
  const { best } = game;
  const day = attemptDay(game);
  const score = `${counted(win.moves, 'move')}${par === null ? '' : `, ${againstPar(win.moves, par)},`} in ${clock(win.ms)}.`;
  const badge = par !== null && win.moves < par ? `${BEAT_PAR} You beat par!` : '';
  return lines(
    ['**You won!**', starWords(win.moves, par), score, badge].filter(Boolean).join(' '),
    streak !== null && `👑 The day's crown is yours · Streak ${streak}`,
    footnote(
      dotted(
        win.assisted && 'Assisted',
        best && isBetterWin(best, win) && `Your best of ${counted(best.moves, 'move')} stands`,
        day !== null && rankNote(play, actor, day),
      ),
    ),
  );
}
