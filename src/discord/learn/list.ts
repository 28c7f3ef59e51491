import { lessonsOf } from '../../play/learn/index.ts';
import { dotted, sentences } from '../../words/words.ts';
import type { Call } from '../interactions/call.ts';
import type { View } from '../interactions/view.ts';

/** Every lesson, with those that are done ticked, and a menu that opens one. */
export function lessonListView({ play, actor, words }: Call): View {
  const lessons = lessonsOf(play, actor.playerId);
  const count = lessons.length;
  const done = lessons.filter(({ isDone }) => isDone).length;
  const options = lessons.map(({ number, title, isDone }) => ({
    label: sentences(isDone && '✅', words.tell(title)),
    value: String(number),
    description: dotted(words.say('learn.heading', { number, count }), isDone && words.say('learn.done')),
  }));
  return {
    content: dotted(`**${words.say('button.lessons')}**`, words.say('learn.progress', { done, count })),
    rows: [{ placeholder: words.say('learn.choose'), action: { do: 'chooseLesson' }, options }],
  };
}
