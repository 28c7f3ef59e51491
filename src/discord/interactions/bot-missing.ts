import { Refusal } from '../../play/core/refusal.ts';

/** The server lacks the bot, which its invite link would add. */
export class BotMissing extends Refusal {}
