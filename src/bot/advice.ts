/** A problem that the host can mend. Its message says how, and is printed without a stack. */
export class Advice extends Error {}
