import { lessonsOf } from '../../play/learn/index.ts';
import { opening, request, WHOLE } from './request.ts';

export const LEARN_REQUESTS = {
  /** That lesson, or else the player's next. */
  learn: opening({ lesson: WHOLE.optional() }, (perform, { lesson }) => perform({ do: 'learn', lesson })),
  lessons: request({}, ({ play, table }) => ({ lessons: lessonsOf(play, table.actor.playerId) })),
};
