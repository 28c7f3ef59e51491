import { createHmac, createSecretKey, timingSafeEqual } from 'node:crypto';
import type { Action } from './actions.ts';

const SIGNATURE_LENGTH = 10;

export interface ActionIds {
  /** `slot` keeps ids unique within a message, as Discord demands even of buttons that do the same. */
  format(action: Action, slot: number): string;
  /** Null for any id that this database did not issue. */
  parse(id: string): Action | null;
}

/** Ids are signed, so whatever comes back is exactly what was sent and needs no further checking. */
export function actionIds(key: string): ActionIds {
  const secret = createSecretKey(key, 'utf8');
  const sign = (text: string) =>
    createHmac('sha256', secret).update(text).digest('base64url').slice(0, SIGNATURE_LENGTH);
  return {
    format(action, slot) {
      const text = slot.toString(36) + JSON.stringify(action);
      return text + sign(text);
    },
    parse(id) {
      const text = id.slice(0, -SIGNATURE_LENGTH);
      const given = Buffer.from(id.slice(-SIGNATURE_LENGTH));
      const genuine = given.length === SIGNATURE_LENGTH && timingSafeEqual(given, Buffer.from(sign(text)));
      return genuine ? JSON.parse(text.slice(1)) : null;
    },
  };
}
