import { Refusal } from '../play/refusal.ts';

/** The server lacks the bot, which its invite link would add. */
export class BotMissing extends Refusal {}
