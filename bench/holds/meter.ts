import { setTimeout as sleep } from 'node:timers/promises';
import type { BotProcess } from '../live/bot-process.ts';

/** For what follows an answer, such as news to other tables. */
const SETTLE_MS = 20;

export interface Holds {
  /** Where each was longest, for whoever must mend it. */
  longest: { ms: number; situation: string };
  /** A refusal costs little, so a kind counts only once it has been served. */
  wasServed: boolean;
}

/** Times one request at a time, by how long the bot's main thread is held while it is in hand. */
export class Meter {
  readonly #bot: BotProcess;
  readonly holds = new Map<string, Holds>();
  situation = '';

  constructor(bot: BotProcess) {
    this.#bot = bot;
  }

  async time<Value>(kind: string, ask: () => Promise<Value>): Promise<Value> {
    const { served } = await this.#bot.read();
    await this.#bot.longestHold();
    const value = await ask();
    await sleep(SETTLE_MS);
    const longest = { ms: await this.#bot.longestHold(), situation: this.situation };
    const holds = this.holds.get(kind) ?? { longest, wasServed: false };
    if (longest.ms > holds.longest.ms) holds.longest = longest;
    holds.wasServed ||= (await this.#bot.read()).served > served;
    this.holds.set(kind, holds);
    return value;
  }
}
