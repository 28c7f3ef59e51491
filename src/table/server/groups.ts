const NONE: ReadonlySet<never> = new Set();

/** Sets of members by key, in the order that they joined. An emptied set is dropped. */
export class Groups<Member> {
  readonly #sets = new Map<string, Set<Member>>();

  of(key: string): ReadonlySet<Member> {
    return this.#sets.get(key) ?? NONE;
  }

  add(key: string, member: Member): void {
    this.#sets.set(key, (this.#sets.get(key) ?? new Set<Member>()).add(member));
  }

  delete(key: string, member: Member): void {
    const members = this.#sets.get(key);
    if (members?.delete(member) && members.size === 0) this.#sets.delete(key);
  }
}
