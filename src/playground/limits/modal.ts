import { ComponentType as Type } from 'discord-api-types/v10';
import { z } from 'zod';
import { characters, demand, demandUnique, parse, text } from './check.ts';
import { checkChoices, component, customId, option, selects, textDisplay } from './components.ts';

const field = { custom_id: customId, required: z.boolean().optional() };
const upToTen = { min_values: z.int().min(0).max(10).optional(), max_values: z.int().min(1).max(10).optional() };

const textFields = {
  ...field,
  style: z.literal([1, 2]),
  min_length: z.int().min(0).max(4000).optional(),
  max_length: z.int().min(1).max(4000).optional(),
  value: text(0, 4000).optional(),
  placeholder: text(0, 100).optional(),
};

const input = z.discriminatedUnion('type', [
  component(Type.TextInput, textFields),
  ...selects,
  component(Type.FileUpload, { ...field, ...upToTen }),
  component(Type.RadioGroup, { ...field, options: z.array(option).min(2).max(10) }),
  component(Type.CheckboxGroup, { ...field, ...upToTen, options: z.array(option).min(1).max(10) }),
  component(Type.Checkbox, { custom_id: customId, default: z.boolean().optional() }),
]);

const modalPart = z.discriminatedUnion('type', [
  component(Type.Label, { label: text(1, 45), description: text(0, 100).optional(), component: input }),
  // Deprecated, but Discord still takes it.
  component(Type.ActionRow, {
    components: z.tuple([component(Type.TextInput, { ...textFields, label: text(1, 45) })]),
  }),
  textDisplay,
]);

const modalBody = z.strictObject({
  custom_id: customId,
  title: text(1, 45),
  components: z.array(modalPart).min(1).max(5),
});

export type Input = z.infer<typeof input>;
type ModalPart = z.infer<typeof modalPart>;
export type ModalBody = z.infer<typeof modalBody>;

export interface Field {
  readonly label: string;
  readonly description?: string;
  readonly input: Input;
}

export function fieldOf(part: ModalPart): Field | undefined {
  if (part.type === Type.Label) return { label: part.label, description: part.description, input: part.component };
  return part.type === Type.ActionRow ? { label: part.components[0].label, input: part.components[0] } : undefined;
}

export const fieldsOf = (modal: ModalBody): Field[] => modal.components.flatMap((part) => fieldOf(part) ?? []);

export function parseModal(body: unknown): ModalBody {
  const modal = parse(modalBody, body);
  const inputs = fieldsOf(modal).map(({ input }) => input);
  demandUnique(
    'the custom_id',
    inputs.map(({ custom_id }) => custom_id),
  );
  for (const input of inputs) {
    demand(!('disabled' in input && input.disabled), 'nothing in a modal may be disabled');
    if (input.type === Type.TextInput) {
      const { min_length: min = 0, max_length: max = 4000, value } = input;
      demand(min <= max, 'min_length is above max_length');
      demand(!value || (characters(value) >= min && characters(value) <= max), 'the value breaks its own limits');
    } else if (input.type !== Type.Checkbox) {
      checkChoices(input);
      const mayBeEmpty = 'min_values' in input && input.min_values === 0;
      demand(!mayBeEmpty || input.required === false, 'min_values can be 0 only where required is false');
    }
  }
  return modal;
}
