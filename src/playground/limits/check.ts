import { z } from 'zod';
import { invalidForm } from '../errors.ts';

/** Discord counts characters, where `length` counts an emoji twice. */
export const characters = (value: string | null | undefined) => (value ? [...value].length : 0);

export const text = (min: number, max: number) =>
  z
    .string()
    .refine(
      (value) => value.length >= min && (value.length <= max || characters(value) <= max),
      `must be ${min} to ${max} characters long`,
    );

export const snowflake = z.string().regex(/^\d{1,20}$/, 'must be a snowflake');

export const sum = (numbers: readonly number[]) => numbers.reduce((total, number) => total + number, 0);

export function parse<T>(schema: z.ZodType<T>, body: unknown): T {
  const result = schema.safeParse(body);
  if (result.success) return result.data;
  throw invalidForm(
    result.error.issues.map(({ path, message }) => `${path.join('.') || 'body'}: ${message}`).join('; '),
  );
}

export function demand(holds: unknown, reason: string): asserts holds {
  if (!holds) throw invalidForm(reason);
}

export function demandUnique(what: string, values: readonly string[]): void {
  const repeated = values.find((value, index) => values.indexOf(value) !== index);
  demand(repeated === undefined, `${what} "${repeated}" is repeated`);
}
