import { randomUUID } from 'node:crypto';
import type { User } from './world.ts';

/** Discord publishes no figure. This is the longest that RFC 6749 recommends. */
const CODE_LIFE_MS = 10 * 60_000;
export const ACCESS_LIFE_SECONDS = 604_800;

export interface Grant {
  readonly user: User;
  readonly scopes: readonly string[];
  readonly expiresAt: number;
}

/** What users have allowed the app through OAuth2: codes, and the access tokens that they were exchanged for. */
export class Grants {
  readonly #byCode = new Map<string, Grant>();
  readonly #byToken = new Map<string, Grant>();
  readonly #now: () => number;

  constructor(now: () => number) {
    this.#now = now;
  }

  issueCode(user: User, scopes: readonly string[]): string {
    const code = randomUUID();
    this.#byCode.set(code, { user, scopes, expiresAt: this.#now() + CODE_LIFE_MS });
    return code;
  }

  /** A code is good once. */
  exchange(code: string): (Grant & { readonly token: string }) | undefined {
    const grant = this.#unexpired(this.#byCode.get(code));
    this.#byCode.delete(code);
    if (!grant) return undefined;
    const access = { ...grant, token: randomUUID(), expiresAt: this.#now() + ACCESS_LIFE_SECONDS * 1000 };
    this.#byToken.set(access.token, access);
    return access;
  }

  find(token: string): Grant | undefined {
    return this.#unexpired(this.#byToken.get(token));
  }

  #unexpired(grant: Grant | undefined): Grant | undefined {
    return grant && grant.expiresAt > this.#now() ? grant : undefined;
  }
}
