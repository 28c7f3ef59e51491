import { type Refusal, refusal } from '../../play/core/index.ts';
import { currentLine, findView } from '../../play/game/index.ts';
import type { Phrase } from '../../rules/result.ts';
import { STANDARD } from '../../rules/ruleset.ts';
import { showBoard } from '../game/board.ts';
import type { Call, DiscordFeature, Presses } from '../interactions/call.ts';
import { replyToRefusal } from '../interactions/refusal.ts';
import { dealAndShow } from '../practice/games.ts';
import { LESSON_BOARD } from './board.ts';
import { learnButton, lessonsButton } from './buttons.ts';
import { lessonListView } from './list.ts';

interface LearnActions {
  learn: { lesson?: number };
  nextLesson: { lesson: number };
  lessons: object;
  chooseLesson: object;
  easyGame: object;
}

declare module '../interactions/actions.ts' {
  interface ActionFields extends LearnActions {}
}

/** That lesson, or else the player's next. */
export async function showLesson(call: Call, lesson?: number): Promise<unknown> {
  return showBoard(call, await call.perform({ do: 'learn', lesson }));
}

const presses: Presses<LearnActions> = {
  learn: {
    // Without a number it restarts nothing, so it may lie anywhere on a board.
    leadsTo: ({ lesson }) => (lesson === undefined ? 'resume' : 'learn'),
    run(call, { lesson }) {
      call.respond.expectNewMessage();
      return showLesson(call, lesson);
    },
  },
  nextLesson: { leadsTo: 'learn', run: (call, { lesson }) => showLesson(call, lesson) },
  lessons: { leadsTo: null, run: (call) => call.respond.reply(lessonListView(call)) },
  chooseLesson: { leadsTo: 'learn', run: (call, _, choice) => showLesson(call, Number(choice)) },
  easyGame: { leadsTo: 'new', run: (call) => dealAndShow(call, { ruleset: STANDARD, difficulty: 'easy' }) },
};

/** A typed move that is refused is quoted with the reason. A lesson gives the reason alone, which names the cards. */
function withoutNotation({ play, actor }: Call, { values: { reason } }: Refusal): Refusal | null {
  const { code, values } = reason as Phrase;
  if (code !== 'rules.inLine' || !findView(play, actor, currentLine(play, actor).id)?.lesson) return null;
  return refusal('refusal.noMoveMade', { reason: values.reason });
}

export const DISCORD_LEARN: DiscordFeature = {
  presses,
  boards: { lesson: LESSON_BOARD },
  answerRefusal(call, refused) {
    switch (refused.code) {
      case 'refusal.noSuchLesson':
      case 'refusal.lessonDone':
        return replyToRefusal(call, refused, [[learnButton(call.words), lessonsButton(call.words)]]);
      case 'refusal.noMoveMade':
        return replyToRefusal(call, withoutNotation(call, refused) ?? refused);
      default:
        return null;
    }
  },
};
