import { phrase } from '../../rules/phrase.ts';
import type { Phrase } from '../../rules/result.ts';
import type { Play } from '../core/index.ts';
import { type Actions, type GameView, type Kind, type KindHistory, type Offer, READY } from '../game/index.ts';
import { practiceGameId } from '../player/index.ts';
import { countChallengeWin } from '../share/index.ts';
import { playAgain } from './practice.ts';
import { countRunWin, runSecrets, withRun } from './runs.ts';
import { hasEarlierGame, keepOnOffer, PRACTICE_SLOT, setAsideGameIds } from './unfinished.ts';

declare module '../game/index.ts' {
  interface Actions {
    readonly next?: Offer;
    /** There while other games wait for the player. */
    readonly turnTo?: Offer;
    /** There while they have an earlier practice game. */
    readonly takeBack?: Offer;
  }
}

/** The ways from a game to another practice game. */
export function practiceOffers(play: Play, { playerId, actions }: GameView): Pick<Actions, 'next' | 'turnTo'> {
  const hasEarlier = hasEarlierGame(play, playerId);
  return { next: actions.open, turnTo: hasEarlier ? READY : undefined };
}

/** One that is set aside is given up, until it is taken back. */
const PRACTICE_HISTORY: KindHistory = {
  family: 'practice',
  resultOf: ({ db }, { id, playerId, best }) => (best ? 'won' : practiceGameId(db, playerId) === id ? null : 'givenUp'),
  canResume: ({ db }, { id, playerId }) => setAsideGameIds(db, playerId).includes(id),
  again: (play, actor, { deal, kind, day, isByNumber }) => playAgain(play, actor, { deal, kind, day, isByNumber }),
};

export const PRACTICE_KIND: Kind = {
  slot: { ...PRACTICE_SLOT, secrets: runSecrets },
  history: PRACTICE_HISTORY,
  inStatistics: true,
  isPractice: true,
  title: (_, { deal: { number } }) => (number === null ? phrase('title.import') : phrase('title.deal', { number })),
  canRetry: true,
  view(play, _, game, usual) {
    const { next, turnTo } = practiceOffers(play, usual);
    const takeBack = turnTo && usual.actions.open;
    return withRun(play, game, { ...usual, actions: { next, turnTo, takeBack, ...usual.actions } });
  },
  onWin(play, actor, game, win) {
    countChallengeWin(play, actor, game);
    countRunWin(play, actor, game, win);
  },
  onCatchUp: keepOnOffer,
};

/** Anyone can import a board that is one move from won. */
export const IMPORT_KIND: Kind = {
  ...PRACTICE_KIND,
  history: { ...PRACTICE_HISTORY, family: 'import' },
  inStatistics: false,
  isAnyDifficulty: true,
};

/** An imported line, to step through. */
export const REPLAY_KIND: Kind = {
  ...PRACTICE_KIND,
  history: {
    family: 'import',
    resultOf: (play, game) => PRACTICE_HISTORY.resultOf(play, game) && 'viewed',
    again: (play, actor, { deal }) => playAgain(play, actor, { deal, kind: 'import' }),
  },
  inStatistics: false,
  view(play, actor, game, usual) {
    const view = PRACTICE_KIND.view(play, actor, game, usual);
    if (view.state !== 'won') return view;
    return { ...view, outcome: null, notices: [{ says: phrase('import.replayWon', { count: game.cursor }) }] };
  },
  takesResults: () => false,
  lineToStudy: (_, game) => game.moves,
  onWin: undefined,
};

/** A contest's deal, played as practice afterwards. */
export function pastContestKind(family: string, title: Phrase): Kind {
  return { ...IMPORT_KIND, history: { ...IMPORT_KIND.history, family }, title: () => title };
}
