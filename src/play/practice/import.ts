import { atomically } from '../../db/query.ts';
import type { Reading } from '../../notation/board/choose.ts';
import { formatExport, positionCode } from '../../notation/format-board.ts';
import { formatLine } from '../../notation/line.ts';
import { decodeBoard } from '../../notation/read-board.ts';
import { rulesNotes } from '../../notation/read-import.ts';
import { dealNumberOf } from '../../rules/deal.ts';
import { comesFrom, mayComeFrom, resembles } from '../../rules/likeness.ts';
import { phrase } from '../../rules/phrase.ts';
import { isWon, type Position } from '../../rules/position.ts';
import type { Phrase } from '../../rules/result.ts';
import type { Ruleset } from '../../rules/ruleset.ts';
import { ENGLISH } from '../../words/languages.ts';
import type { Actor, Play } from '../core/context.ts';
import { orRefuse, refusal } from '../core/refusal.ts';
import { searchFor } from '../core/search.ts';
import { existingGame } from '../game/access.ts';
import { findNumberedDeal, saveDeal } from '../game/deals.ts';
import { commit } from '../game/edit.ts';
import { type Game, playedSteps, positionOf, replay } from '../game/game.ts';
import { refuseUnlessAllowed, secretDeals } from '../game/kind.ts';
import { gameTitle } from '../game/view.ts';
import { ensurePlayer } from '../player/players.ts';
import { isRaceDeal } from '../race/races.ts';
import { resumeDeal, type Started, startPractice } from './practice.ts';

/** A game that was opened, or the positions to choose from. */
export type ImportAnswer = (Started | { readonly readings: readonly Reading[] }) & {
  readonly notes: readonly Phrase[];
};

async function refuseSecrets(play: Play, actor: Actor, start: Position): Promise<void> {
  for (const secret of await secretDeals(play, actor.playerId)) {
    if ([resembles, comesFrom, mayComeFrom].some((matches) => matches(start, secret.start)))
      throw refusal(isRaceDeal(play.db, secret.id) ? 'refusal.importIsRace' : 'refusal.importIsDaily');
  }
}

function numberOf({ columns, cells, foundations }: Position): number | null {
  const isOpening = cells.every((card) => card === null) && foundations.every((rank) => rank === 0);
  return isOpening && columns.every(({ length }) => length > 0) ? dealNumberOf(columns) : null;
}

/** With a `line`, the game is one to replay. */
async function startImported(
  play: Play,
  actor: Actor,
  start: Position,
  number: number | null,
  line?: string,
): Promise<Started> {
  if (isWon(start)) throw refusal('refusal.importIsWon');
  await refuseSecrets(play, actor, start);
  const analyse = () => searchFor(play, actor, () => play.workers.analyse(start, 'par', 'player', actor.playerId));
  const known = (number === null ? null : findNumberedDeal(play.db, number, start.ruleset)) ?? (await analyse());
  return atomically(play.db, () => {
    ensurePlayer(play.db, actor.playerId);
    // An undecided deal is not stored under its number, as a later solver may decide it.
    const owner = number === null || known.verdict === 'unknown' ? { importedBy: actor.playerId } : { number };
    const deal = 'id' in known ? known : saveDeal(play.db, start, known, owner);
    const started = startPractice(play, actor, { deal, kind: line ? 'replay' : 'import', day: null, isPublic: false });
    if (!line) return started;
    return { ...started, game: commit(play, actor, started.game, { moves: line, steps: replay(start, line) }) };
  });
}

/** Starts a game from any position, with the solver's verdict on it. */
export function importPosition(play: Play, actor: Actor, start: Position): Promise<Started> {
  return startImported(play, actor, start, numberOf(start));
}

/** Opens a board or a game as someone wrote it. `overrides` hold even against its `Rules:` line. */
export async function importText(
  play: Play,
  actor: Actor,
  input: string | Uint8Array,
  overrides: Partial<Ruleset> = {},
): Promise<ImportAnswer> {
  const text = orRefuse(decodeBoard(input));
  const imported = orRefuse(
    await searchFor(play, actor, () => play.workers.readImport(text, { overrides }, actor.playerId)),
  );
  const { readings, line } = imported;
  const [{ position, notes }] = readings;
  const ruled = rulesNotes(imported);
  if (readings.length > 1) {
    // Whichever is chosen is checked in its turn.
    await refuseSecrets(play, actor, position);
    return { readings, notes: ruled };
  }
  const number = imported.number ?? numberOf(position);
  const started = await startImported(play, actor, position, number, line);
  const isUntitled = number !== null && started.game.deal.number === null;
  return {
    ...started,
    notes: [...(isUntitled ? [phrase('import.undecidedDeal', { number })] : []), ...ruled, ...notes],
  };
}

/** For a position that is offered, and may be taken up twice: the second time must not throw the first game away. */
export async function takeUpPosition(play: Play, actor: Actor, start: Position): Promise<Started> {
  const code = positionCode(start);
  return resumeDeal(play, actor, (deal) => positionCode(deal.start) === code) ?? importPosition(play, actor, start);
}

/** Takes up the board that an imported game began with. */
export async function copyBoard(play: Play, actor: Actor, gameId: number): Promise<Started> {
  return takeUpPosition(play, actor, existingGame(play, gameId).deal.start);
}

export function exportGame(play: Play, game: Game): string {
  refuseUnlessAllowed(play, game, 'export');
  const { deal } = game;
  const position = positionOf(game);
  const start = isWon(position) && deal.number === null ? deal.start : undefined;
  return formatExport({ title: gameTitle(game, ENGLISH), position, moves: formatLine(playedSteps(game)), start });
}
