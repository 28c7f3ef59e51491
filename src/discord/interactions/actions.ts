import type { ChampionRole, Period, PeriodName, Ruling } from '../../play/daily/index.ts';
import type { GameRef } from '../../play/game/index.ts';
import type { Whose } from '../../play/help/index.ts';
import type { Preferences } from '../../play/player/index.ts';
import type { Place, Source } from '../../rules/place.ts';
import type { Ruleset } from '../../rules/ruleset.ts';

/** A game's id and the revision that the message shows, as a pair to keep ids short. */
export type GameTag = readonly [id: number, revision: number];

export function tagOf({ id, revision }: GameRef): GameTag {
  return [id, revision];
}

export function refOf([id, revision]: GameTag): GameRef {
  return { id, revision };
}

export type HelpPage = 'rules' | 'buttons' | 'tips' | 'more';

export type GameActionBody =
  | { do: 'tap' | 'source'; from: Source }
  | { do: 'move' | 'swap'; from: Source; to: Place; count: number }
  | { do: 'destination' | 'count'; from: Source; to: Place }
  | { do: 'show'; mode: 'usual' | 'taps' | 'picks' | 'more' }
  | { do: 'undo' | 'redo' | 'restart' | 'hint' | 'consent' | 'back' | 'next' | 'takeBack' | 'type' | 'typed' | 'share' }
  | { do: 'answer' | 'asPuzzle' }
  | { do: 'review'; page?: number }
  | { do: 'retry'; played: number }
  | { do: 'replay'; whose: Whose };

export interface RaceAction {
  do: 'race';
  step: 'join' | 'leave' | 'start' | 'play' | 'standings' | 'replay' | 'rematch' | 'giveUp';
  id: number;
  /** The button is on the race's own message. */
  isOnPost?: true;
}

export type PuzzleAction = { do: 'puzzle' } & (
  | { step: 'open' | 'next' }
  | { step: 'day'; day: string }
  | { step: 'shared'; id: number }
  | { step: 'ratings'; page?: number }
);

export type ChampionAction = Pick<ChampionRole, 'span'> &
  ({ do: 'makeRole' } | { do: 'useRole'; role: string; seen: string });

/**
 * What a button, menu or box does. It travels in the component's id, so messages keep working after a restart.
 * Old messages live on: add kinds and optional fields, but never rename or remove one.
 */
export type Action =
  | (GameActionBody & { game: GameTag })
  | ({ do: 'new' } & Partial<Ruleset>)
  | ({ do: 'deal' | 'after' | 'challenge'; number: number } & Ruleset)
  | { do: 'results'; deal: number; shared: number | null }
  | { do: 'games' | 'turnTo' }
  | RaceAction
  | PuzzleAction
  | ChampionAction
  | { do: 'practice' }
  | { do: 'copy'; of: number }
  | ({ do: 'import' } & Ruleset)
  | ({ do: 'paste' } & Partial<Ruleset>)
  | { do: 'read'; as: string }
  | { do: 'daily'; day?: string }
  | { do: 'past' | 'best'; day: string }
  | ({ do: 'standings'; page?: number } & Period)
  | { do: 'period'; name: PeriodName }
  | ({ do: 'help'; page?: HelpPage } & Partial<Ruleset>)
  | { do: 'table' | 'launch'; slot: string | null }
  | { do: 'set'; player: string; name: keyof Preferences; on: boolean }
  | { do: 'reminder'; player: string; on: boolean }
  | { do: 'stopReminders'; player: string }
  | { do: 'cases'; of?: string; day?: string; page: number; stood: number }
  | { do: 'rule'; of: string; day: string; as: Ruling | null }
  | { do: 'forget'; player: string; sure: boolean };
