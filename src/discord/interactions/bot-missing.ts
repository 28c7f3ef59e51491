import { Refusal } from '../../play/core/index.ts';

/** The server lacks the bot, which its invite link would add. */
export class BotMissing extends Refusal {}
