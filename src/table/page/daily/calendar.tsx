import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { addDays, daysFrom, FIRST_DAY, mondayOf, monthStart } from '../../../dates/day.ts';
import { phrase } from '../../../rules/phrase.ts';
import { dotted } from '../../../words/words.ts';
import type { AnswerTo } from '../../server/features.ts';
import { openGame, useAnswer } from '../connection/server.ts';
import { Button } from '../core/controls.tsx';
import { Art, Icon } from '../core/icons.tsx';
import { serverTime } from '../core/server-time.ts';
import { openSheet } from '../core/sheet.tsx';
import { say, tell } from '../core/state.ts';
import { Honours } from './honours.tsx';

type Answer = AnswerTo<'calendar'>;

const ASK_AGAIN_MS = 1000;
const WEEK = 7;
/** Every month has room for the longest, so that the sheet keeps its height. */
const WEEKS = [0, 1, 2, 3, 4, 5];

const MARKS = {
  crown: { name: 'table.calendar.crown', sign: () => <Art name="crown" /> },
  wonLater: { name: 'table.calendar.wonLater', sign: () => <Icon name="saved" /> },
  missed: { name: 'table.calendar.missed', sign: () => <Icon name="close" /> },
} as const;

const KEYS: Record<string, (day: string) => string> = {
  ArrowLeft: (day) => addDays(day, -1),
  ArrowRight: (day) => addDays(day, 1),
  ArrowUp: (day) => addDays(day, -WEEK),
  ArrowDown: (day) => addDays(day, WEEK),
  Home: mondayOf,
  End: (day) => addDays(mondayOf(day), WEEK - 1),
  PageUp: (day) => monthStart(day, -1),
  PageDown: (day) => monthStart(day, 1),
};

interface MonthProps {
  readonly answer: Answer;
  /** The day that Tab reaches. Its month is the one shown. */
  readonly cursor: string;
  moveTo(day: string): void;
}

function Day({ day, answer: { days, today }, cursor, moveTo }: { day: string } & MonthProps) {
  const number = Number(day.slice(-2));
  if (day > today.day) return <span class="day">{number}</span>;
  const mark = days.find((each) => each.day === day)?.mark ?? 'none';
  const marked = mark === 'none' ? null : MARKS[mark];
  return (
    <button
      type="button"
      class="day button"
      data-mark={mark}
      tabIndex={day === cursor ? 0 : -1}
      aria-label={dotted(tell({ day }), marked && say(marked.name))}
      aria-current={day === today.day && 'date'}
      onFocus={() => moveTo(day)}
      onClick={() => openGame({ do: 'day', day })}
    >
      {number}
      {marked?.sign()}
    </button>
  );
}

/** Weeks start on Monday in every language, as those of the standings do. */
function Month({ answer, cursor, moveTo }: MonthProps) {
  const table = useRef<HTMLTableElement>(null);
  const hadFocus = table.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus) table.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
  }, [cursor]);
  const followKey = (event: KeyboardEvent) => {
    if (!(event.key in KEYS) || event.altKey) return;
    event.preventDefault();
    // Each month is a request, and a held key would make more than the server allows.
    if (!event.repeat || event.key.startsWith('Arrow')) moveTo(KEYS[event.key](cursor));
  };
  const month = monthStart(cursor);
  const weeks = WEEKS.map((week) => addDays(mondayOf(month), week * WEEK)).map((monday) =>
    daysFrom(monday, addDays(monday, WEEK - 1)),
  );
  return (
    <table ref={table} class="calendar" aria-labelledby="month" onKeyDown={followKey}>
      <thead>
        <tr>
          {weeks[0].map((day, index) => (
            <th key={index} scope="col">
              {say('picture.stats.weekday', { date: Date.parse(day) })}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {weeks.map((week, row) => (
          <tr key={row}>
            {week.map((day) => (
              <td key={day}>
                {monthStart(day) === month && <Day day={day} answer={answer} cursor={cursor} moveTo={moveTo} />}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Asks again when the day ends, and then now and again until the server agrees that it has. */
function useMonth(month: string | undefined): Answer | null {
  const [again, setAgain] = useState(0);
  const answer = useAnswer({ do: 'calendar', month }, [month, again]);
  const leftMs = answer && Math.max(answer.today.closesAt - serverTime(), ASK_AGAIN_MS);
  useEffect(() => {
    const timer = leftMs ? setTimeout(() => setAgain(again + 1), leftMs) : undefined;
    return () => clearTimeout(timer);
  });
  return answer;
}

function Calendar() {
  const [chosen, choose] = useState<string>();
  const answer = useMonth(chosen && monthStart(chosen));
  if (!answer) return null;
  const { day: today } = answer.today;
  const cursor = chosen ?? today;
  const moveTo = (day: string) => choose([FIRST_DAY, day, today].sort()[1]);
  const turn = (icon: 'back' | 'forward', label: string, to: string) => {
    const isOff = to < FIRST_DAY || to > today;
    return (
      <button type="button" class="tool" aria-label={label} aria-disabled={isOff} onClick={() => isOff || moveTo(to)}>
        <Icon name={icon} />
      </button>
    );
  };
  return (
    <>
      <Honours {...answer} />
      <div class="months">
        {turn('back', say('table.calendar.earlier'), monthStart(cursor, -1))}
        <h3 id="month" aria-live="polite">
          {tell({ month: cursor })}
        </h3>
        {turn('forward', say('table.calendar.later'), monthStart(cursor, 1))}
      </div>
      <Month answer={answer} cursor={cursor} moveTo={moveTo} />
      <p class="legend">
        {Object.entries(MARKS).map(([mark, { name, sign }]) => (
          <small key={mark} data-mark={mark}>
            {sign()}
            {say(name)}
          </small>
        ))}
      </p>
      <small>{say('table.calendar.past')}</small>
    </>
  );
}

export function CalendarButton() {
  return (
    <Button press={() => openSheet(phrase('table.calendar.title'), () => <Calendar />)}>
      {say('table.calendar.button')}
    </Button>
  );
}
