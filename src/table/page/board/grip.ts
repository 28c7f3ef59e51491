import { computed, signal } from '@preact/signals';
import { account } from '../core/state.ts';
import type { Grip } from './layout.ts';

// By the screen and not by the board, whose shape changes with the texts around it.
const upright = matchMedia('(width <= 480px) and (orientation: portrait)');
const isUprightPhone = signal(upright.matches);
upright.addEventListener('change', ({ matches }) => {
  isUprightPhone.value = matches;
});

const isLeftHanded = computed(() => account.value?.leftHanded === true);

export const grip = computed((): Grip => ({ isUprightPhone: isUprightPhone.value, isLeftHanded: isLeftHanded.value }));
