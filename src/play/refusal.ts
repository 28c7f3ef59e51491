import type { Result } from '../rules/result.ts';
import type { Ruleset } from '../rules/ruleset.ts';
import type { Game } from './game.ts';

/** An expected no, in plain words for the player. Nothing has changed. */
export class Refusal extends Error {}

export function orRefuse<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Refusal(`${result.reason}.`);
  return result.value;
}

/** The board that was acted on is not the latest. */
export class Outdated extends Refusal {
  readonly current: Game;

  constructor(current: Game) {
    super('That board was out of date, so nothing changed. This is the current one.');
    this.current = current;
  }
}

export class NotYourGame extends Refusal {
  readonly game: Game;

  constructor(game: Game) {
    super("That is someone else's board, so nothing changed. You can play the same deal yourself.");
    this.game = game;
  }
}

export class NoGame extends Refusal {}

/** It would give away something of the open daily. */
export class Spoiler extends Refusal {}

export class DailyClosed extends Refusal {
  readonly day: string;
  readonly attempt: Game | null;

  constructor(day: string, attempt: Game | null) {
    super("That daily has closed. Play today's, or play that deal as practice.");
    this.day = day;
    this.attempt = attempt;
  }
}

/** A numbered deal that the solver has not won. */
export class Unwinnable extends Refusal {
  readonly number: number;
  readonly ruleset: Ruleset;

  constructor(message: string, number: number, ruleset: Ruleset) {
    super(message);
    this.number = number;
    this.ruleset = ruleset;
  }
}
