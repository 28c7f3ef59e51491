import { atomically } from '../../db/query.ts';
import type { Reading } from '../../notation/board/choose.ts';
import { decodeFile } from '../../notation/file.ts';
import { positionCode } from '../../notation/format-board.ts';
import { rulesNotes } from '../../notation/read-import.ts';
import { dealNumberOf } from '../../rules/deal.ts';
import { comesFrom, mayComeFrom, resemblanceTo, resembles, sharesAnEnding } from '../../rules/likeness.ts';
import { phrase } from '../../rules/phrase.ts';
import { isWon, type Position } from '../../rules/position.ts';
import type { Phrase } from '../../rules/result.ts';
import type { Ruleset } from '../../rules/ruleset.ts';
import { type Actor, giveWay, orRefuse, type Play, Refusal, refusal, searchFor } from '../core/index.ts';
import {
  commit,
  type Deal,
  existingGame,
  findDealAmong,
  findNumberedDeal,
  loadDeal,
  replay,
  type Started,
  saveDeal,
  secretsOf,
  slotsOf,
  turnTo,
} from '../game/index.ts';
import { ensurePlayer } from '../player/index.ts';
import { createPracticeGame, unfinishedGame } from './practice.ts';

/** `notes` say what the solver made of the board, and where it was not read just as written. */
export type ImportedGame = Started & { readonly notes: readonly Phrase[] };

const SECRETS_A_SLICE = 500;

async function refuseSecrets(play: Play, { playerId }: Actor, start: Position): Promise<void> {
  await Promise.all(slotsOf(play).map((slot) => slot.prepareSecrets?.(play)));
  for (const { dealId, why, isLate } of secretsOf(play, playerId)) {
    const deal = loadDeal(play.db, dealId);
    // Any two positions full of runs resemble each other.
    const likenesses = isLate ? [sharesAnEnding] : [resembles, comesFrom, mayComeFrom];
    if (likenesses.some((matches) => matches(start, deal.start))) throw new Refusal(why);
  }
  const others = slotsOf(play).flatMap((slot) => slot.allSecrets?.(play) ?? []);
  const isLike = resemblanceTo(start);
  for (let from = 0; from < others.length; from += SECRETS_A_SLICE) {
    if (others.length > SECRETS_A_SLICE) await giveWay(play, playerId);
    const slice = others.slice(from, from + SECRETS_A_SLICE);
    const found = findDealAmong(
      play.db,
      slice.map(({ dealId }) => dealId),
      isLike,
    );
    const secret = slice.find(({ dealId }) => dealId === found);
    if (secret) throw new Refusal(secret.why);
  }
}

function numberOf({ columns, cells, foundations }: Position): number | null {
  const isOpening = cells.every((card) => card === null) && foundations.every((rank) => rank === 0);
  return isOpening && columns.every(({ length }) => length > 0) ? dealNumberOf(columns) : null;
}

function verdictOn({ verdict, par }: Deal): Phrase {
  if (verdict === 'impossible') return phrase('verdict.impossible');
  return par === null ? phrase('verdict.unknown') : phrase('verdict.winnable', { count: par });
}

/** With a `line`, the game is one to replay. */
async function startImported(
  play: Play,
  actor: Actor,
  start: Position,
  number: number | null,
  line?: string,
): Promise<ImportedGame> {
  if (isWon(start)) throw refusal('refusal.importIsWon');
  await refuseSecrets(play, actor, start);
  const analyse = () => searchFor(play, actor, () => play.workers.analyse(start, 'par', 'player', actor.playerId));
  const known = (number === null ? null : findNumberedDeal(play.db, number, start.ruleset)) ?? (await analyse());
  return atomically(play.db, () => {
    ensurePlayer(play.db, actor.playerId);
    // An undecided deal is not stored under its number, as a later solver may decide it.
    const owner = number === null || known.verdict === 'unknown' ? { importedBy: actor.playerId } : { number };
    const deal = 'id' in known ? known : saveDeal(play.db, start, known, owner);
    const game = createPracticeGame(play, actor, { deal, kind: line ? 'replay' : 'import' });
    if (!line) return { ...turnTo(play, actor, game), notes: [verdictOn(deal)] };
    const steps = replay(start, line);
    const started = turnTo(play, actor, commit(play, actor, game, { moves: line, steps }));
    return { ...started, notes: [phrase('import.replay', { count: steps.length })] };
  });
}

/** Opens a board or a game as someone wrote it, or gives the positions to choose from. `overrides` hold even against its `Rules:` line. */
export async function importText(
  play: Play,
  actor: Actor,
  { input, overrides = {} }: { input: string | Uint8Array; overrides?: Partial<Ruleset> },
): Promise<ImportedGame | { readings: readonly Reading[]; notes: readonly Phrase[] }> {
  const text = orRefuse(decodeFile(input));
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
  const isUntitled = number !== null && started.game.number === null;
  return {
    ...started,
    notes: [...started.notes, ...(isUntitled ? [phrase('import.undecidedDeal', { number })] : []), ...ruled, ...notes],
  };
}

/** For a position that is offered, and may be taken up twice: the second time must not throw the first game away. */
export async function takeUpPosition(
  play: Play,
  actor: Actor,
  { position }: { position: Position },
): Promise<ImportedGame> {
  const code = positionCode(position);
  const begun = unfinishedGame(play, actor, (deal) => positionCode(deal.start) === code);
  if (begun) return { ...turnTo(play, actor, begun), notes: [verdictOn(begun.deal)] };
  return startImported(play, actor, position, numberOf(position));
}

/** Takes up the board that an imported game began with. */
export async function copyBoard(play: Play, actor: Actor, { of }: { of: number }): Promise<ImportedGame> {
  return takeUpPosition(play, actor, { position: existingGame(play, of).start });
}
