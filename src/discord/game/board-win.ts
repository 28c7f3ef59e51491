import type { Actor, Play } from '../../play/core/context.ts';
import { attemptDay, closeOf, phaseOf } from '../../play/daily/phase.ts';
import { guildsEntered } from '../../play/daily/results.ts';
import { findRuling } from '../../play/daily/season/rulings.ts';
import { standingOf } from '../../play/daily/standings.ts';
import { streakOn } from '../../play/daily/streaks.ts';
import { type Game, isBetterWin } from '../../play/game/game.ts';
import type { Win } from '../../play/game/saved-games.ts';
import { gameTitle } from '../../play/game/view.ts';
import type { Look } from '../../render/scene.ts';
import { drawWin } from '../../render/win.ts';
import { starsFor } from '../../rules/par.ts';
import type { Words } from '../../words/words.ts';
import type { View } from '../interactions/view.ts';
import { BEAT_PAR, clock, dealKind, dotted, footnote, lines, sentences, starWords } from '../interactions/words.ts';

/** The streak to show with a win: only a daily attempt has one. */
export function streakWith(play: Play, game: Game): number | null {
  const day = attemptDay(game);
  return day === null ? null : streakOn(play, game.playerId, day);
}

/** It shows no card, so it spoils nothing. */
export function winPicture(
  game: Game,
  win: Win,
  streak: number | null,
  look: Look,
  words: Words,
): NonNullable<View['file']> {
  const { par } = game.deal;
  const { moves, assisted } = win;
  const stars = par === null ? null : starsFor(moves, par);
  const title = gameTitle(game, words);
  const subtitle = dealKind(game.deal, words);
  const scene = { title, subtitle, moves, par, stars, time: clock(win.ms), assisted, streak };
  const alt = words.say('alt.win', { title, moves, stars: stars ?? 0 });
  return { name: 'win.png', data: drawWin(scene, look, words), alt };
}

function rankNote(play: Play, { guildId }: Actor, game: Game, day: string, words: Words): string | null {
  const standingIn = (server: string) => standingOf(play, server, { span: 'day', day }, game.playerId);
  const standing = guildId === null ? null : standingIn(guildId);
  const isOpen = phaseOf(play, day) === 'open';
  if (standing) return words.say(isOpen ? 'win.rankSoFar' : 'win.finalRank', { rank: standing.rank });
  if (guildId !== null && findRuling(play.db, { guildId, day, playerId: game.playerId }) === 'struck')
    return words.say('standings.yourWinIsStruck');
  if (isOpen) return guildId === null ? words.say('win.outsideServer') : null;
  const wonInTime = game.updatedAt < closeOf(play, day) || guildsEntered(play.db, game.playerId, day).some(standingIn);
  return words.say(wonInTime ? 'board.closedResultStands' : 'win.afterClose');
}

function score({ moves, ms }: Win, par: number | null, words: Words): string {
  const values = { moves, time: clock(ms) };
  if (par === null) return words.say('win.score', values);
  if (moves === par) return words.say('win.scoreAtPar', values);
  return words.say(moves > par ? 'win.scoreOverPar' : 'win.scoreUnderPar', { ...values, by: Math.abs(moves - par) });
}

export function winText(play: Play, actor: Actor, game: Game, win: Win, streak: number | null, words: Words): string {
  const { par } = game.deal;
  const { best } = game;
  const day = attemptDay(game);
  const isFrozen = day !== null && phaseOf(play, day) !== 'open';
  const bestStands = best && (isBetterWin(best, win) || (isFrozen && best.moves !== win.moves));
  const badge = par !== null && win.moves < par && `${BEAT_PAR} ${words.say('win.beatPar')}`;
  return lines(
    sentences(words.say('win.youWon'), starWords(win.moves, par), score(win, par, words), badge),
    streak !== null && dotted(`👑 ${words.say('win.crown')}`, words.say('label.streak', { streak })),
    footnote(
      dotted(
        win.assisted && words.say('mark.assisted'),
        bestStands && words.say('win.bestStands', { count: best.moves }),
        day !== null && rankNote(play, actor, game, day, words),
      ),
    ),
  );
}
