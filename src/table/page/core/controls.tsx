import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isStandard } from '../../../rules/ruleset.ts';
import type { Stored } from '../game/game.ts';
import { Icon, type IconName } from './icons.tsx';
import { say, tell } from './state.ts';

export function Button({
  press,
  isMain,
  children,
}: {
  press(): unknown;
  isMain?: boolean;
  children: ComponentChildren;
}) {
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
  isBusy?: boolean;
}

/** One that is off keeps the focus, so undoing to the start does not lose a keyboard's place. */
export function Tool({ icon, label, press, isOff = false, isBusy }: ToolProps) {
  return (
    <button type="button" class="tool" aria-disabled={isOff} onClick={() => isOff || press()}>
      <Icon name={isBusy ? 'saving' : icon} />
      <span>{label}</span>
    </button>
  );
}

export type Part = string | false | null | undefined;

export function dotted(...parts: Part[]): string {
  return parts.filter(Boolean).join(' · ');
}

export function nameOrSomeone(player: { name: string | null } | null): string {
  return player?.name ?? say('table.someone');
}

export function dealDetails({
  difficulty,
  par,
  start: { ruleset },
}: Pick<Stored, 'difficulty' | 'par' | 'start'>): Part[] {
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
