import { Duration } from 'luxon';
import type { Logger } from 'pino';
import { errorCode } from '../db/faults.ts';

/** Computers that never set their own clock drift by a few minutes. That does no harm, as play goes by Discord's. */
const TOLERATED_MS = 5 * 60_000;
/** `Date` comes in whole seconds. */
const PRECISION_MS = 1000;
const JUMP_MS = 2000;
const LOOK_FOR_JUMPS_MS = 1000;

interface ClockOptions {
  /** This computer's date and time. */
  readonly wall: () => number;
  /** Never jumps, but may stand still while the computer sleeps. */
  readonly steady: () => number;
  /** Rejects if Discord does not answer, and gives null for an answer with no date. */
  readonly askDiscord: () => Promise<number | null>;
  readonly log: Logger;
}

export interface Clock {
  /** Discord's time as last heard, carried on steadily. It follows no jump that Discord has not confirmed. */
  now(): number;
  /** `now`, or null if Discord's answers come with no date. */
  heard(): number | null;
  /** The computer's clock has been set since the last check, or it has slept. Only Discord can tell which. */
  hasJumped(): boolean;
  /** Whether the computer's clock is known to agree with Discord's. */
  isRight(): boolean;
  check(): Promise<void>;
  /** Calls `listener` after a jump, and again each second until a check has worked. */
  onJump(listener: () => void, stopping: AbortSignal): void;
}

/** What to tell the host about a clock that is this far ahead of Discord's. Null if that is near enough. */
export function clockProblem(aheadMs: number): string | null {
  if (Math.abs(aheadMs) <= TOLERATED_MS) return null;
  const minutes = Math.round(Math.abs(aheadMs) / 60_000);
  const span = Duration.fromObject({ minutes }, { locale: 'en' }).shiftTo('days', 'hours', 'minutes');
  return (
    `This computer's clock is ${span.toHuman({ showZeros: false })} ${aheadMs > 0 ? 'ahead of' : 'behind'} Discord's. ` +
    'Until they agree, no day is opened and nothing is posted or deleted. ' +
    'Set the date, time and time zone, best by turning on automatic time.'
  );
}

/** A clock that is months out fails before Discord can answer. Empty for any other error. */
export function clockSuspicion(error: unknown): string {
  if (!['CERT_HAS_EXPIRED', 'CERT_NOT_YET_VALID'].includes(errorCode(error))) return '';
  return `. This computer's clock says ${new Date().toUTCString()}: if that is wrong, set it right`;
}

export function createClock({ wall, steady, askDiscord, log }: ClockOptions): Clock {
  const drift = () => wall() - steady();
  let offset = drift();
  let checkedDrift = Number.POSITIVE_INFINITY;
  let wasWrong = false;
  let isHeard = false;
  const now = () => Math.round(steady() + offset);
  const hasJumped = () => Math.abs(drift() - checkedDrift) > JUMP_MS;
  return {
    now,
    heard: () => (isHeard ? now() : null),
    hasJumped,
    isRight: () => !hasJumped() && !wasWrong,
    async check() {
      const [askedAt, driftBefore] = [steady(), drift()];
      const told = await askDiscord();
      isHeard ||= told !== null;
      const date = told ?? wall();
      const latest = date + PRECISION_MS + steady() - askedAt;
      const fits = (time: number) => time >= date - PRECISION_MS && time <= latest + PRECISION_MS;
      if (!fits(now())) offset = fits(wall()) ? drift() : date - steady();
      // From before the question, so that a jump during it is looked into as well.
      checkedDrift = driftBefore;
      if (hasJumped()) return;
      const problem = clockProblem(wall() - now());
      if (problem && !wasWrong) log.error(problem);
      if (!problem && wasWrong) log.info("This computer's clock agrees with Discord's again");
      wasWrong = problem !== null;
    },
    onJump(listener, stopping) {
      let seenDrift = drift();
      // Not on the scheduler, which goes by the very clock that is watched.
      const timer = setInterval(() => {
        const isNew = Math.abs(drift() - seenDrift) > JUMP_MS;
        seenDrift = drift();
        if (isNew) log.info('This computer has slept, or its clock has been set. Asking Discord for the time');
        if (isNew || hasJumped()) listener();
      }, LOOK_FOR_JUMPS_MS);
      stopping.addEventListener('abort', () => clearInterval(timer));
    },
  };
}
