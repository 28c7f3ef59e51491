import clubs from '../../../../assets/art/clubs.svg';
import crown from '../../../../assets/art/crown.svg';
import diamonds from '../../../../assets/art/diamonds.svg';
import hearts from '../../../../assets/art/hearts.svg';
import jack from '../../../../assets/art/jack.svg';
import king from '../../../../assets/art/king.svg';
import queen from '../../../../assets/art/queen.svg';
import run from '../../../../assets/art/run.svg';
import spades from '../../../../assets/art/spades.svg';
import star from '../../../../assets/art/star.svg';
import { themeOf } from '../../../render/paint/theme.ts';
import type { Look } from '../../../render/scene.ts';

const DRAWINGS = { clubs, diamonds, hearts, spades, jack, queen, king, crown, star, run };

export type ArtName = keyof typeof DRAWINGS;

/** A path's class names its ink in the theme. The ink `main` is the colour of the text around it. */
export function drawing(name: ArtName, className = ''): Element {
  const svg = new DOMParser().parseFromString(DRAWINGS[name], 'image/svg+xml').documentElement;
  svg.setAttribute('class', className);
  svg.setAttribute('aria-hidden', 'true');
  for (const path of svg.querySelectorAll('path')) {
    const ink = path.getAttribute('class');
    path.removeAttribute('class');
    path.style[path.hasAttribute('stroke') ? 'stroke' : 'fill'] = ink === 'main' ? 'currentColor' : `var(--${ink})`;
  }
  return svg;
}

/** Hands the colours of the bot's pictures to the style sheets. */
export function applyLook(look: Look): void {
  const root = document.documentElement;
  for (const [ink, colour] of Object.entries(themeOf(look))) {
    root.style.setProperty(`--${ink}`, `#${colour.toString(16).padStart(6, '0')}`);
  }
  root.classList.toggle('high-contrast', look.highContrast);
}
