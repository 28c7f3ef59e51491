import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Phrase } from '../../../rules/result.ts';
import { isStandard } from '../../../rules/ruleset.ts';
import type { Part } from '../../../words/words.ts';
import type { Stored } from '../game/game.ts';
import { Icon, type IconName } from './icons.tsx';
import { problem, say, tell } from './state.ts';

interface ButtonProps {
  press(): unknown;
  isMain?: boolean;
  children: ComponentChildren;
}

export function Button({ press, isMain, children }: ButtonProps) {
  return (
    <button type="button" class={isMain ? 'button main' : 'button'} onClick={() => press()}>
      {children}
    </button>
  );
}

interface ToolProps {
  icon: IconName;
  label: string;
  press(): unknown;
  isOff?: boolean;
  /** What a press says while it is off. */
  whyNot?: Phrase;
  isBusy?: boolean;
  /** Holding Enter presses it again and again. */
  repeats?: true;
}

/** One that is off keeps the focus, so undoing to the start does not lose a keyboard's place. */
export function Tool({ icon, label, press, isOff = false, whyNot, isBusy, repeats }: ToolProps) {
  const explain = () => {
    if (whyNot) problem.value = whyNot;
  };
  return (
    <button
      type="button"
      class="tool"
      aria-disabled={isOff}
      data-repeats={repeats}
      onClick={() => (isOff ? explain() : press())}
    >
      <Icon name={isBusy ? 'saving' : icon} />
      <span>{label}</span>
    </button>
  );
}

interface SelectProps<Value> {
  label: string;
  values: readonly Value[];
  nameOf(value: Value): string;
  value: Value;
  set(value: Value): void;
}

export function Select<Value extends string | number>({ label, values, nameOf, value, set }: SelectProps<Value>) {
  return (
    <select aria-label={label} value={value} onChange={({ currentTarget }) => set(values[currentTarget.selectedIndex])}>
      {values.map((each) => (
        <option key={each} value={each}>
          {nameOf(each)}
        </option>
      ))}
    </select>
  );
}

export function nameOrSomeone(player?: { name?: string | null } | null): string {
  return player?.name ?? say('table.someone');
}

/** For a name within a sentence. One that runs from right to left would pull the figures into its own direction. */
export const isolated = (name: string) => `\u2068${name}\u2069`;

/** A line that ends in a game's opponent, if it has one. Only their name gives way where there is no room. */
export function Against({ opponent, children }: Pick<Stored, 'opponent'> & { children: string }) {
  if (!opponent) return <span>{children}</span>;
  return (
    <span class="against">
      <span>{`${children} · `}</span>
      <bdi>{nameOrSomeone(opponent)}</bdi>
    </span>
  );
}

export function dealDetails({ difficulty, par, start }: Pick<Stored, 'difficulty' | 'par' | 'start'>): Part[] {
  const { ruleset } = start;
  return [
    difficulty && say('difficulty.name', { difficulty }),
    !isStandard(ruleset) && tell({ ruleset }),
    par !== null && say('label.par', { par }),
  ];
}

/** Whether the caller has been on the page for this long. */
export function useHasPassed(ms: number): boolean {
  const [hasPassed, setPassed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setPassed(true), ms);
    return () => clearTimeout(timer);
  }, [ms]);
  return hasPassed;
}
