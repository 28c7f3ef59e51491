import type { Outcome, Win } from '../../play/game/index.ts';
import { drawWin } from '../../render/win.ts';
import { clock, dotted, sentences, type Words } from '../../words/words.ts';
import { nameText } from '../interactions/names.ts';
import type { View } from '../interactions/view.ts';
import { BEAT_PAR, dealKind, footnote, lines, starWords } from '../interactions/words.ts';
import type { Board } from './board-mode.ts';

/** It shows no card, so it spoils nothing. */
export function winPicture({ game, preferences, words }: Board, outcome: Outcome): NonNullable<View['file']> {
  const { moves, stars, assisted, streak, isOnlyFinished, beaten, inARow } = outcome;
  const title = words.tell(game.title);
  const scene = {
    title,
    subtitle: dealKind(game, words),
    moves,
    par: game.par,
    stars,
    time: clock(outcome.ms),
    assisted,
    streak,
    isOnlyFinished,
    isNewBest: beaten !== undefined,
    inARow,
  };
  const alt = words.say(isOnlyFinished ? 'alt.finished' : 'alt.win', { title, moves, stars: stars ?? 0 });
  return { name: 'win.png', data: drawWin(scene, preferences, words), alt };
}

function score({ moves, ms }: Win, par: number | null, words: Words): string {
  const values = { moves, time: clock(ms) };
  if (par === null) return words.say('win.score', values);
  if (moves === par) return words.say('win.scoreAtPar', values);
  return words.say(moves > par ? 'win.scoreOverPar' : 'win.scoreUnderPar', { ...values, by: Math.abs(moves - par) });
}

function comparison({ sharer, ...values }: NonNullable<Outcome['challenge']>, words: Words): string {
  const name = sharer ? nameText(sharer.playerId, sharer.name) : words.say('challenge.sharer');
  return words.say('challenge.compared', { ...values, name });
}

export function winText({ game: { par, notices }, words }: Board, outcome: Outcome): string {
  const { moves, stars, streak, isOnlyFinished, beaten, inARow, challenge } = outcome;
  const headline = isOnlyFinished ? `**${words.say('win.finished')}**` : words.say('win.youWon');
  const badge = par !== null && moves < par && `${BEAT_PAR} ${words.say('win.beatPar')}`;
  return lines(
    sentences(headline, starWords(stars), score(outcome, par, words), badge),
    challenge && `⚖️ ${comparison(challenge, words)}`,
    beaten !== undefined && `🎯 ${words.say('win.newBest', { count: beaten })}`,
    inARow !== undefined && `🔥 ${words.say('label.inARow', { count: inARow })}`,
    streak !== null && dotted(`👑 ${words.say('win.crown')}`, words.say('label.streak', { streak })),
    footnote(dotted(...notices.map(({ says }) => words.tell(says)))),
  );
}
