import type { Duel } from '../../play/duel/index.ts';
import type { Words } from '../../words/words.ts';
import type { Button } from '../interactions/view.ts';

const FACES = {
  play: ['button.racePlay', 'primary'],
  decline: ['button.duelDecline'],
  withdraw: ['button.duelWithdraw', 'danger'],
  result: ['button.duelResult'],
  rematch: ['button.raceRematch', 'primary'],
  giveUp: ['button.raceGiveUp'],
  reallyGiveUp: ['button.raceGiveUp', 'danger'],
  playOn: ['button.cancel'],
} as const;

export function duelButton(id: number, step: keyof typeof FACES, words: Words): Button {
  const [label, style] = FACES[step];
  return { label: words.say(label), action: { do: 'duel', step, id }, style };
}

export function openDuelButtons({ id, phase }: Pick<Duel, 'id' | 'phase'>, words: Words): Button[] {
  return [duelButton(id, 'play', words), duelButton(id, phase === 'invited' ? 'decline' : 'result', words)];
}
