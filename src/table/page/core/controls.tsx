import type { ComponentChildren } from 'preact';
import { Icon, type IconName } from './icons.tsx';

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
