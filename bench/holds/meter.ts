import { setTimeout as sleep } from 'node:timers/promises';
import type { BotProcess } from '../live/bot-process.ts';

/** For what follows an answer, such as news to other tables. */
const SETTLE_MS = 20;

interface Hold {
  readonly ms: number;
  /** Where it was longest, for whoever must mend it. */
  readonly situation: string;
}

/** Times one request at a time: how long its asker waits, and how long a probed bot's main thread is held meanwhile. */
export class Meter {
  readonly #bot: BotProcess;
  readonly #isProbed: boolean;
  readonly holds = new Map<string, Hold>();
  /**
   * By kind, the longest wait in each situation, as a repeat may be answered from memory. A refusal costs little, so a
   * kind counts only once it has been served there.
   */
  readonly waits = new Map<string, Map<string, number>>();
  situation = '';

  constructor(bot: BotProcess, isProbed: boolean) {
    this.#bot = bot;
    this.#isProbed = isProbed;
  }

  async time<Value>(kind: string, ask: () => Promise<Value>): Promise<Value> {
    const { situation } = this;
    const waits = this.waits.get(kind) ?? new Map<string, number>();
    const before = waits.has(situation) ? null : await this.#bot.read();
    if (this.#isProbed) await this.#bot.longestHold();
    const askedAt = performance.now();
    const value = await ask();
    const wait = performance.now() - askedAt;
    if (before || this.#isProbed) await sleep(SETTLE_MS);
    if (this.#isProbed) {
      const ms = await this.#bot.longestHold();
      if (ms >= (this.holds.get(kind)?.ms ?? 0)) this.holds.set(kind, { ms, situation });
    }
    if (!before || (await this.#bot.read()).served > before.served)
      this.waits.set(kind, waits.set(situation, Math.max(wait, waits.get(situation) ?? 0)));
    return value;
  }
}
