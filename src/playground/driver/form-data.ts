import { ComponentType as Type } from 'discord-api-types/v10';
import { insist } from '../errors.ts';
import { characters } from '../limits/check.ts';
import { type Field, fieldOf, fieldsOf, type Input, type ModalBody } from '../limits/modal.ts';
import {
  pickable,
  type Resolved,
  resolveEntity,
  resolveFile,
  SELECT_ENTITIES,
  type Value,
  type Viewer,
} from './entities.ts';

/** Keyed by a field's custom id or the start of its label. */
export type Entries = Readonly<Record<string, Value | readonly Value[]>>;

export type Picker = Exclude<Input, { type: Type.TextInput | Type.Checkbox }>;

export function entitiesFor(viewer: Viewer, picker: Picker) {
  const kind = SELECT_ENTITIES[picker.type];
  return kind ? pickable(viewer, kind, 'channel_types' in picker ? picker.channel_types : undefined) : [];
}

export function defaultsOf(picker: Picker): string[] {
  if ('options' in picker) return picker.options.filter((option) => option.default).map(({ value }) => value);
  return 'default_values' in picker ? (picker.default_values ?? []).map(({ id }) => id) : [];
}

export function mostOf(picker: Picker): number {
  const usual = picker.type === Type.CheckboxGroup ? picker.options.length : 1;
  return ('max_values' in picker && picker.max_values) || usual;
}

/** The values that a select, group or file field sends. Options are found by value, then by the start of their label. */
export function pick(viewer: Viewer, picker: Picker, wanted: readonly Value[], resolved: Resolved): string[] {
  const least = ('min_values' in picker ? picker.min_values : undefined) ?? 1;
  const fits = wanted.length >= least && wanted.length <= mostOf(picker);
  insist(fits, `Pick ${least} to ${mostOf(picker)}, not ${wanted.length}.`);
  return wanted.map((value) => {
    if (picker.type === Type.FileUpload) return resolveFile(viewer, value, resolved);
    if (!('options' in picker)) return resolveEntity(viewer, entitiesFor(viewer, picker), value, resolved);
    const option =
      picker.options.find((option) => option.value === String(value)) ??
      picker.options.find((option) => option.label.startsWith(String(value)));
    insist(option, `There is no option "${value}" among ${picker.options.map(({ label }) => label).join(', ')}.`);
    return option.value;
  });
}

/** The `data` of a modal submission. A field without an entry keeps its default. */
export function modalData(viewer: Viewer, modal: ModalBody, entries: Entries): object {
  const fields = fieldsOf(modal);
  const given = new Map<Input, readonly Value[]>();
  for (const [key, entry] of Object.entries(entries)) {
    const field =
      fields.find(({ input }) => input.custom_id === key) ?? fields.find(({ label }) => label.startsWith(key));
    insist(field, `The form has no field "${key}", only ${fields.map(({ label }) => label).join(', ')}.`);
    given.set(field.input, [entry].flat());
  }
  const resolved: Resolved = {};
  let nextId = 1;
  const components = modal.components.map((part) => {
    const head = { type: part.type, id: part.id ?? nextId++ };
    const field = fieldOf(part);
    if (!field) return head;
    const { type, id = nextId++, custom_id } = field.input;
    const component = { type, id, custom_id, ...fill(viewer, field, given.get(field.input), resolved) };
    return part.type === Type.Label ? { ...head, component } : { ...head, components: [component] };
  });
  return { custom_id: modal.custom_id, components, resolved };
}

function fill(
  viewer: Viewer,
  { label, input }: Field,
  given: readonly Value[] | undefined,
  resolved: Resolved,
): object {
  if (input.type === Type.Checkbox) return { value: given ? given[0] === true : (input.default ?? false) };
  if (input.type === Type.TextInput) {
    const { min_length: min = 0, max_length: max = 4000, required = true } = input;
    const value = String(given?.[0] ?? input.value ?? '');
    insist(value.trim() || !required, `${label} is required.`);
    insist(
      !value || (characters(value) >= min && characters(value) <= max),
      `${label} takes ${min} to ${max} characters.`,
    );
    return { value };
  }
  const wanted = given ?? defaultsOf(input);
  insist(wanted.length > 0 || input.required === false, `${label} is required.`);
  const values = wanted.length > 0 ? pick(viewer, input, wanted, resolved) : [];
  return input.type === Type.RadioGroup ? { value: values[0] ?? null } : { values };
}
