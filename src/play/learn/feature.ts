import { destroys, type Feature } from '../core/index.ts';
import { showing } from '../game/index.ts';
import { LESSON_DEAL_KIND, LESSON_KIND } from './kinds.ts';
import { noteFirstBoard, withOffer } from './offer.ts';
import { openLesson } from './open.ts';

/** Moves, hints and Retry are the commands of any other game. */
export const LEARN = {
  kinds: { lesson: LESSON_KIND, lessonDeal: LESSON_DEAL_KIND },
  commands: { learn: destroys(showing(openLesson)) },
  onOpen: noteFirstBoard,
  view: withOffer,
} satisfies Feature;
