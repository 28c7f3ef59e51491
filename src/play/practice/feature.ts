import type { Position } from '../../rules/position.ts';
import type { Ruleset } from '../../rules/ruleset.ts';
import type { Actor, Play } from '../core/context.ts';
import { playDay, playPosted, playToday } from '../daily/attempt.ts';
import { liveGame, openGame, resume, type Slot, turnTo } from '../game/access.ts';
import type { GameRef } from '../game/game.ts';
import { acceptChallenge } from '../share/challenge.ts';
import { chooseDeal, type DealWish } from './choose-deal.ts';
import { copyBoard, importPosition, importText, takeUpPosition } from './import.ts';
import { newGame, nextGame, takeBack, takeUpDeal } from './practice.ts';

/** Each starts or opens a game. */
export const GAME_COMMANDS = {
  open: (play: Play, actor: Actor, { game }: { game: GameRef }) => openGame(play, actor, liveGame(play, actor, game)),
  resume: (play: Play, actor: Actor, { slot }: { slot: Slot | null }) => resume(play, actor, slot),
  new: (play: Play, actor: Actor, { wish, isPublic = false }: { wish: DealWish; isPublic?: boolean }) =>
    newGame(play, actor, wish, isPublic),
  /** As `new`, but returns to an unfinished game of that deal. */
  takeUp: (play: Play, actor: Actor, { wish }: { wish: DealWish }) => takeUpDeal(play, actor, wish),
  turnTo: (play: Play, actor: Actor, { id }: { id: number }) => turnTo(play, actor, id),
  next: (play: Play, actor: Actor, { game }: { game: GameRef }) => nextGame(play, actor, game),
  takeBack: (play: Play, actor: Actor, { game }: { game: GameRef }) => takeBack(play, actor, game),
  challenge: async (play: Play, actor: Actor, { wish }: { wish: DealWish }) =>
    acceptChallenge(play, actor, await chooseDeal(play, actor, wish)),
  /** `posted` is the day of the post that was pressed. */
  daily: (play: Play, actor: Actor, { posted }: { posted?: string }) =>
    posted ? playPosted(play, actor, posted) : playToday(play, actor),
  day: (play: Play, actor: Actor, { day }: { day: string }) => playDay(play, actor, day),
  import: (play: Play, actor: Actor, { position }: { position: Position }) => importPosition(play, actor, position),
  importText: (
    play: Play,
    actor: Actor,
    { input, overrides }: { input: string | Uint8Array; overrides?: Partial<Ruleset> },
  ) => importText(play, actor, input, overrides),
  /** As `import`, but returns to an unfinished game of that position. */
  takeUpPosition: (play: Play, actor: Actor, { position }: { position: Position }) =>
    takeUpPosition(play, actor, position),
  copy: (play: Play, actor: Actor, { of }: { of: number }) => copyBoard(play, actor, of),
};
