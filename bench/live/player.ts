import type { Db } from '../../src/db/database.ts';
import type { GameActionBody } from '../../src/discord/game/board-buttons.ts';
import type { Action, ActionIds } from '../../src/discord/interactions/actions.ts';
import { formatLine } from '../../src/notation/line.ts';
import { findGame, type Game, replay } from '../../src/play/game/game.ts';
import type { Actor, Message, Pending } from '../../src/playground/stand-in.ts';
import { endOf } from '../../src/rules/line.ts';
import { sameMove } from '../../src/rules/move.ts';
import { isWon, type Position, positionKey, sourcesOf } from '../../src/rules/position.ts';
import { applyMove, type Step } from '../../src/rules/step.ts';
import { tapMoves } from '../../src/rules/tap.ts';

const STRAY_SHARE = 0.2;

/** What players share. `db` is a read-only view of the bot's database, and `ids` signs with its key. */
export interface Table {
  readonly db: Db;
  readonly ids: ActionIds;
  /** From 0 up to 1. */
  readonly random: () => number;
}

/**
 * Follows a deal's solution to the win and asks for the next deal. One move in five is some other tap, which the
 * next press undoes. Every press but a hint changes the position, and every answer is checked.
 */
export class Player {
  readonly #actor: Actor;
  readonly #table: Table;
  #board: Message;
  #game: Game;
  #solution: readonly Step[] = [];
  #steps: Step[] = [];
  #strayed = false;

  private constructor(actor: Actor, table: Table, board: Message) {
    this.#actor = actor;
    this.#table = table;
    this.#board = board;
    this.#game = this.#takeUpGame();
  }

  /** Starts a game with a command or a press, and types the first `share` of its solution. */
  static async seat(actor: Actor, table: Table, opening: string | Pending, share: number): Promise<Player> {
    const player = new Player(actor, table, await (typeof opening === 'string' ? actor.run(opening) : opening).final());
    player.#steps = player.#solution.slice(0, Math.floor(share * player.#solution.length));
    if (player.#steps.length > 0)
      await player.#expect(actor.run('/freecell move', { moves: formatLine(player.#steps) }));
    return player;
  }

  get lastStep(): Step | undefined {
    return this.#steps.at(-1);
  }

  get position(): Position {
    return endOf(this.#game.deal.start, this.#steps);
  }

  /** Whether the position lies on no win that the bot has stored, so that a hint takes a search. */
  get needsSearch(): boolean {
    if (!this.#strayed || isWon(this.position)) return false;
    const { deal, guide } = this.#storedGame();
    const key = positionKey(this.position);
    return ![...this.#solution, ...replay(deal.start, guide)].some(({ before }) => positionKey(before) === key);
  }

  async hint(): Promise<void> {
    await this.#expect(this.#pressInGame({ do: this.#game.kind === 'daily' ? 'consent' : 'hint' }));
    if (!/Hint:|no longer be won|could not tell/.test(this.#board.text))
      throw new Error(`No hint: ${this.#board.text}`);
  }

  async play(): Promise<void> {
    const { position } = this;
    if (isWon(position)) {
      const next = this.#game.kind === 'daily' ? this.#press({ do: 'new' }) : this.#pressInGame({ do: 'next' });
      this.#steps = [];
      this.#strayed = false;
      await this.#expect(next);
      this.#game = this.#takeUpGame();
      return;
    }
    if (this.#strayed) {
      this.#strayed = false;
      this.#steps.pop();
      return this.#expect(this.#pressInGame({ do: 'undo' }));
    }
    const { random } = this.#table;
    const right = this.#solution[this.#steps.length].move;
    const taps = sourcesOf(position).flatMap((source) => tapMoves(position, source).slice(0, 1));
    const move = random() < STRAY_SHARE && taps.length > 0 ? taps[Math.floor(random() * taps.length)] : right;
    this.#strayed = !sameMove(move, right);
    this.#steps.push(applyMove(position, move));
    const isTap = taps.some((tap) => sameMove(tap, move));
    return this.#expect(this.#pressInGame(isTap ? { do: 'tap', from: move.from } : { do: 'move', ...move }));
  }

  #takeUpGame(): Game {
    const game = this.#storedGame();
    this.#solution = replay(game.deal.start, game.deal.solution ?? '');
    return game;
  }

  #storedGame(): Game {
    const game = findGame(this.#table.db, this.#tag()[0]);
    if (!game) throw new Error('The game on the board is not stored');
    return game;
  }

  #tag() {
    const action = this.#table.ids.parse(this.#board.buttons[0]?.custom_id ?? '');
    if (!action || !('game' in action)) throw new Error(`Not a board: ${this.#board.text}`);
    return action.game;
  }

  #pressInGame(body: GameActionBody): Pending {
    return this.#press({ ...body, game: this.#tag() });
  }

  /** By id, so that a move which no tap makes needs only the last press of its pick. */
  #press(action: Action): Pending {
    return this.#actor.pressId(this.#board, this.#table.ids.format(action, 0));
  }

  async #expect(pending: Pending): Promise<void> {
    const answer = await pending.final();
    const moves = Number(/Moves (\d+)/.exec(answer.text)?.[1]);
    if (moves !== this.#steps.length || answer.attachments.length !== 1)
      throw new Error(`Wrong answer: ${answer.text}`);
    this.#board = answer;
  }
}
