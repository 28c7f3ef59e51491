import { z } from 'zod';
import { formatLine, parseLine, parseRequest } from '../../notation/line.ts';
import { findView, type GameView, type LineKey, lineKeyOf } from '../../play/game/index.ts';
import { betterSteps, type Hint, helpCost, type LineReview, type Mistake } from '../../play/help/index.ts';
import { lessonFor } from '../../play/learn/index.ts';
import { offersPuzzle } from '../../play/puzzle/index.ts';
import { playedSteps } from '../../rules/edit.ts';
import type { Move } from '../../rules/move.ts';
import { phrase } from '../../rules/phrase.ts';
import type { Phrase } from '../../rules/result.ts';
import { MOST_MOVES_TRIED, type Snapshot } from '../protocol.ts';
import { GAME_REF, GIVES_UP, LINE_REF, opening, request, WHOLE } from './request.ts';
import { snapshotOf } from './table.ts';

export type TableHint =
  | { readonly kind: 'move'; readonly move: Move }
  /** `lost` is proved. */
  | { readonly kind: 'lost' | 'unknown'; readonly canGoBack: boolean };

export interface TableMistake extends Omit<Mistake, 'better'> {
  /** In notation. */
  readonly better: string;
  /** Names the moves before it. */
  readonly line: LineKey;
  /** The one that teaches its reason. */
  readonly lesson: ReturnType<typeof lessonFor> | null;
}

export interface TableReview {
  readonly kind: 'won' | 'winnable' | 'lost' | 'unsure' | 'never-winnable';
  /** The line that was studied, in notation: for a daily, the best win. */
  readonly moves: string;
  /** For each position from the start to the end, the shortest win found. */
  readonly movesNeeded: readonly (number | null)[];

  readonly mistakes: readonly TableMistake[];
  /** Names `moves`, where they are the player's own. */
  readonly line?: LineKey;
  readonly canRetry: boolean;
  readonly offersPuzzle: boolean;
  /** How seeing it has marked the deal. */
  readonly mark?: Phrase | null;
}

/** With a `warning`, nothing was shown or marked. Say it, and ask again with `consented` if the player agrees. */
type OnceAgreed = Promise<{ readonly warning: Phrase } | { readonly game: Snapshot; readonly hint: TableHint }>;

const MOVES_TRIED = z.string().refine((text) => {
  const moves = text.split(' ');
  return moves.length <= MOST_MOVES_TRIED && moves.every(parseRequest);
});

function tableHint(hint: Hint): TableHint {
  return hint.kind === 'move' ? { kind: 'move', move: hint.step.move } : hint;
}

function tableMistake(game: GameView, mistake: Mistake): TableMistake {
  return {
    ...mistake,
    better: formatLine(betterSteps(game.steps, mistake)),
    line: lineKeyOf(game.moves, mistake.index),
    lesson: mistake.reason && lessonFor(mistake.reason),
  };
}

export function tableReview(game: GameView, review: LineReview): TableReview {
  return {
    kind: review.finding.kind,
    moves: formatLine(playedSteps(game)),
    movesNeeded: review.movesNeeded,
    mistakes: review.mistakes.map((mistake) => tableMistake(game, mistake)),
    line: lineKeyOf(game.moves),
    canRetry: game.actions.retry !== undefined,
    offersPuzzle: offersPuzzle(game, review),
    mark: helpCost(game),
  };
}

export const HELP_REQUESTS = {
  hint: request(
    { game: GAME_REF, consented: z.boolean().optional() },
    async ({ table, perform }, fields): OnceAgreed => {
      const { game, hint } = await perform({ do: 'hint', ...fields });
      if (hint) return { game: table.show(game), hint: tableHint(hint) };
      return { warning: game.actions.hint.warning ?? phrase('table.hintCosts') };
    },
  ),
  /** A hint whose answer was lost, and the game at the position that it is for. */
  hintAgain: request({ id: WHOLE, played: WHOLE }, async ({ perform }, fields) => {
    const { game, hint } = await perform({ do: 'hintAgain', ...fields });
    return { asked: snapshotOf(game), hint: tableHint(hint) };
  }),
  backToWinnable: opening({ game: GAME_REF }, (perform, { game }) => perform({ do: 'backToWinnable', game })),
  review: request({ game: GAME_REF, givesUp: GIVES_UP }, async ({ play, table, perform }, fields) => {
    const studied = await perform({ do: 'review', ...fields });
    // The game that was studied may be an earlier line than the one on the board.
    const game = findView(play, table.actor, fields.game.id) ?? studied.game;
    return { game: table.show(game), review: tableReview(studied.game, studied.review) };
  }),
  /** The verdict on `moves`, tried after the first `played` of a line that has been reviewed. */
  idea: request({ game: LINE_REF, played: WHOLE, moves: MOVES_TRIED }, async ({ perform }, fields) => ({
    verdict: await perform({ do: 'judgeIdea', ...fields, moves: parseLine(fields.moves) }),
  })),
  retry: opening({ game: LINE_REF, played: WHOLE }, (perform, fields) => perform({ do: 'retry', ...fields })),
};
