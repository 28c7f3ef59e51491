import { endOf } from '../rules/line.ts';
import type { MoveRequest } from '../rules/move.ts';
import { failure, phrase } from '../rules/phrase.ts';
import { HOME } from '../rules/place.ts';
import { isHome, isWon, type Position } from '../rules/position.ts';
import { ok, type Phrase, type Result } from '../rules/result.ts';
import { applyMove, applyWithoutAutoPlay, type Step } from '../rules/step.ts';
import { cellsPlusOne, type Followed, follow, longestOrFewer, longestRun, oneOrMore } from './moves/follow.ts';
import { bareLine, writtenMoves } from './moves/written-line.ts';
import { ANY_CELL, type WrittenMove } from './moves/written-move.ts';

export const MAX_MOVES_A_LINE = 500;

interface ReadLine {
  readonly steps: Step[];
  /** Whole sentences on where the line was not played just as it was written. */
  readonly notes: Phrase[];
}

type Attempt = Followed & { readonly notes: Phrase[] };

/** A line that gets this much further under another convention was written for it, and so is faulted under it. */
const TELLING_LEAD = 5;

interface ReadOptions {
  readonly most?: number;
  /** Whether the moves before an illegal one stand by themselves. */
  readonly standAlone?: (steps: readonly Step[]) => boolean;
}

/** Reads and plays a solution as people and other programs write it: all of it or none. */
export function readLine(position: Position, text: string, options: ReadOptions = {}): Result<ReadLine> {
  const { most = MAX_MOVES_A_LINE, standAlone } = options;
  const line = bareLine(text);
  if (!line.ok) return line;
  const playAs = (moves: Result<WrittenMove[]>) =>
    moves.ok ? playWritten(position, moves.value, line.value.isSolverOutput, standAlone) : moves;
  const written = writtenMoves(line.value.text, most);
  const played = playAs(written);
  if (played.ok) return played;
  const linked = writtenMoves(line.value.text, most, true);
  if (!linked.ok || (written.ok && written.value.length === linked.value.length)) return played;
  const replayed = playAs(linked);
  return replayed.ok || !written.ok ? replayed : played;
}

/** The deal that the title of a solution names. */
export function dealInTitle(text: string): number | null {
  const line = bareLine(text);
  return line.ok ? line.value.deal : null;
}

function playWritten(
  start: Position,
  line: readonly WrittenMove[],
  isSolverOutput: boolean,
  standAlone: ReadOptions['standAlone'],
): Result<ReadLine> {
  const homeward = withFAsHome(line);
  const attempts = [
    ...attemptsAt(start, line, isSolverOutput, []),
    ...(homeward ? attemptsAt(start, homeward, isSolverOutput, [phrase('read.note.fAsHome')]) : []),
  ];
  let blamed: Attempt | undefined;
  for (const attempt of attempts) {
    const tried = attempt();
    if (!tried.failure) return withNotes(tried, line.length);
    if (tried.steps.length > 0 && standAlone?.(tried.steps)) return ok({ steps: tried.steps, notes: [] });
    if (!blamed || tried.reached >= blamed.reached + TELLING_LEAD) blamed = tried;
  }
  return blamed?.failure ?? failure('read.move.none');
}

/** Some programs write `F` for the foundation. Null if the line has none, or takes a card from one. */
function withFAsHome(line: readonly WrittenMove[]): WrittenMove[] | null {
  const endsOnF = ({ to, text }: WrittenMove) => to === ANY_CELL && /(?:^.|\W)f$/.test(text);
  if (!line.some(endsOnF) || line.some(({ from }) => from === ANY_CELL)) return null;
  return line.map((move) => (endsOnF(move) ? { ...move, to: HOME } : move));
}

/** The conventions that a line may follow, the likeliest first. */
function attemptsAt(
  start: Position,
  line: readonly WrittenMove[],
  isSolverOutput: boolean,
  notes: Phrase[],
): (() => Attempt)[] {
  const ours = (): Attempt => ({ ...follow(start, line, { apply: applyMove, counts: longestRun }), notes });
  const older = (): Attempt => ({
    ...follow(start, line, { apply: applyMove, counts: cellsPlusOne }),
    notes: [...notes, phrase('read.note.olderRule')],
  });
  const byHand = (): Attempt => {
    const followed = follow(start, line, {
      apply: applyWithoutAutoPlay,
      counts: isSolverOutput ? oneOrMore : longestOrFewer,
    });
    return { ...followed, steps: withAutoPlay(start, followed.steps), notes };
  };
  return isSolverOutput ? [byHand, ours] : [ours, older, byHand];
}

function withNotes({ steps, reached, notes }: Attempt, written: number): Result<ReadLine> {
  if (steps.length === 0) return failure('read.move.allHome');
  const made = reached > steps.length ? [phrase('read.note.autoPlayed', { count: reached - steps.length })] : [];
  const surplus = written > reached ? [phrase('read.note.afterTheWin', { count: written - reached })] : [];
  return ok({ steps, notes: [...notes, ...made, ...surplus] });
}

/** Auto-play only takes cards that nothing can be built on, so the same moves are legal with those left out. */
function withAutoPlay(start: Position, byHand: readonly Step[]): Step[] {
  const steps: Step[] = [];
  for (const { move, cards } of byHand) {
    const position = endOf(start, steps);
    if (isWon(position)) break;
    const count = cards.filter((card) => !isHome(position, card)).length;
    if (count > 0) steps.push(applyMove(position, { ...move, count }));
  }
  return steps;
}

/** Reads moves that name their places, as people type or paste them. Given a position, `readLine` reads more. */
export function readMoves(text: string): Result<MoveRequest[]> {
  const line = bareLine(text);
  const written = line.ok ? writtenMoves(line.value.text, MAX_MOVES_A_LINE) : line;
  if (!written.ok) return written;
  const requests: MoveRequest[] = [];
  for (const { text: move, ...request } of written.value) {
    if (typeof request.from === 'number' || request.from === ANY_CELL || request.to === ANY_CELL) {
      const reason = failure(typeof request.from === 'number' ? 'read.move.notAMove' : 'read.move.whichCell');
      return failure('rules.inLine', { number: requests.length + 1, move, reason });
    }
    requests.push(request as MoveRequest);
  }
  return ok(requests);
}
