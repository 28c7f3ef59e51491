import type { Action } from '../../src/discord/interactions/actions.ts';
import { formatLine } from '../../src/notation/line.ts';
import type { Actor, Message, Pending } from '../../src/playground/stand-in.ts';
import { LAST_DEAL, numberedDeal } from '../../src/rules/deal.ts';
import { endOf } from '../../src/rules/line.ts';
import { isWon, type Position } from '../../src/rules/position.ts';
import type { Step } from '../../src/rules/step.ts';
import { carelessLine, seeded } from '../careless.ts';
import type { Club } from './club.ts';

const LONGEST_GAME = 60;
const VERDICT = /Still winnable|Cannot be won|Not sure/;

/** What the coach said of one press. */
export interface Told {
  readonly position: Position;
  readonly verdict: string;
  /** This move turned a game that was not known to be lost into one that is. */
  readonly isLosingMove: boolean;
  /** It came by an edit, after the answer. */
  readonly isLate: boolean;
}

/**
 * Plays fresh deals carelessly, with buttons. Told that a game is lost, they mostly go back to the last winnable position
 * and try something else, so they stay where games are hardest to decide.
 */
export class CoachedPlayer {
  readonly #actor: Actor;
  readonly #club: Club;
  readonly #pick: (below: number) => number;
  #board!: Message;
  #start!: Position;
  #steps: Step[] = [];
  #plan: Step[] = [];

  private constructor(actor: Actor, club: Club, seed: number) {
    this.#actor = actor;
    this.#club = club;
    this.#pick = seeded(seed);
  }

  /** Somewhere in the middle of a game. */
  static async seat(actor: Actor, club: Club, seed: number): Promise<CoachedPlayer> {
    const player = new CoachedPlayer(actor, club, seed);
    await actor.run('/freecell settings', { coach: true }).final();
    await player.#deal();
    player.#steps = player.#plan.splice(0, 1 + player.#pick(player.#plan.length));
    await player.#hear(actor.run('/freecell move', { moves: formatLine(player.#steps) }));
    return player;
  }

  /** Null for a press that has no verdict to wait for: a new deal, or a win. */
  async play(): Promise<Told | null> {
    const game = this.#tag();
    const isLost = this.#board.text.includes('Cannot be won');
    if (isLost && this.#pick(4) > 0) {
      const told = await this.#hear(this.#press({ do: 'back', game }), true);
      this.#plan = carelessLine(this.#position, LONGEST_GAME - this.#steps.length, this.#pick);
      // Some positions leave a careless player nothing but to lose again.
      if (this.#pick(4) === 0) this.#plan = [];
      return told;
    }
    const step = this.#plan.shift();
    if (!step) return this.#deal();
    this.#steps.push(step);
    const told = await this.#hear(this.#press({ do: 'move', ...step.move, game }));
    return told && { ...told, isLosingMove: !isLost && told.verdict === 'Cannot be won' };
  }

  get #position(): Position {
    return endOf(this.#start, this.#steps);
  }

  async #deal(): Promise<null> {
    const deal = LAST_DEAL - this.#pick(LAST_DEAL - this.#club.deals);
    this.#start = numberedDeal(deal);
    this.#steps = [];
    this.#plan = carelessLine(this.#start, LONGEST_GAME, this.#pick);
    this.#board = await this.#actor.run('/freecell new', { deal }).final();
    return null;
  }

  #tag() {
    const action = this.#club.ids.parse(this.#board.buttons[0]?.custom_id ?? '');
    if (!action || !('game' in action)) throw new Error(`Not a board: ${this.#board.text}`);
    return action.game;
  }

  #press(action: Action): Pending {
    return this.#actor.pressId(this.#board, this.#club.ids.format(action, 0));
  }

  async #hear(pending: Pending, goesBack = false): Promise<Told | null> {
    this.#board = await pending.final();
    const moves = Number(/Moves (\d+)/.exec(this.#board.text)?.[1]);
    const isRight = goesBack ? moves < this.#steps.length : moves === this.#steps.length;
    if (!isRight) throw new Error(`Wrong answer: ${this.#board.text}`);
    this.#steps.length = moves;
    if (isWon(this.#position)) return null;
    const isLate = !VERDICT.test(this.#board.text);
    const verdict = await this.#club.discord.waitFor('a verdict', () => {
      if (isLate) this.#board = this.#actor.current(this.#board);
      return VERDICT.exec(this.#board.text)?.[0];
    });
    return { position: this.#position, verdict, isLosingMove: false, isLate };
  }
}
