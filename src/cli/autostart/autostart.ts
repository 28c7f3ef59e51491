import { Advice } from '../../bot/advice.ts';

export interface Autostart {
  /** Whether this folder's bot starts with the computer. Never throws, also where there is no service manager. */
  isOn(): Promise<boolean>;
  /**
   * Installs or rewrites it, and starts or restarts the bot now. Resolves to lines for the host: when it starts, where
   * its log is, anything they must still do. Throws `Advice`, leaving nothing half installed.
   */
  turnOn(): Promise<string[]>;
  /** Stops the bot and removes it. Does nothing if it is off. */
  turnOff(): Promise<void>;
}

/** `folder` holds `.env`, and is the bot's working folder. */
export function autostartFor(folder: string): Autostart {
  return {
    isOn: async () => false,
    turnOn: () => Promise.reject(new Advice(`This system cannot start the bot in ${folder} by itself.`)),
    turnOff: async () => {},
  };
}
