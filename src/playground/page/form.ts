import { byId, el, richText, type TextContext } from './dom.ts';
import type { Entry, FieldView, FormView, SelectView } from './protocol.ts';
import { encodeFile, perform } from './server.ts';

const dialog = byId('modal', HTMLDialogElement);

export function selectElement({ choices, multiple, disabled, placeholder = 'Make a selection' }: SelectView) {
  const options = choices.map(({ value, label, description, selected }) =>
    el('option', { value, selected }, description ? `${label} – ${description}` : label),
  );
  const prompt = !multiple && el('option', { value: '' }, placeholder);
  return el('select', { multiple, disabled, ariaLabel: placeholder }, prompt, ...options);
}

export const chosenIn = (select: HTMLSelectElement) =>
  [...select.selectedOptions].map(({ value }) => value).filter(Boolean);

interface Control {
  readonly element: HTMLElement;
  readonly read: () => Entry[] | Promise<Entry[]>;
}

function controlFor({ customId, label, required, input }: FieldView): Control {
  switch (input.kind) {
    case 'input': {
      const { value, placeholder, minLength, maxLength } = input;
      const element = el(input.multiline ? 'textarea' : 'input', {
        value,
        placeholder,
        minLength,
        maxLength,
        required,
      });
      return { element, read: () => [element.value] };
    }
    case 'select': {
      const element = Object.assign(selectElement(input), { required, ariaLabel: label });
      return { element, read: () => chosenIn(element) };
    }
    case 'checkbox': {
      const element = el('input', { type: 'checkbox', checked: input.checked });
      return { element, read: () => [element.checked] };
    }
    case 'upload': {
      const element = el('input', { type: 'file', multiple: input.multiple, required });
      return { element, read: () => Promise.all([...(element.files ?? [])].map(encodeFile)) };
    }
    case 'group': {
      const type = input.multiple ? 'checkbox' : 'radio';
      const rows = input.choices.map(({ value, label, description, selected }) => {
        const box = el('input', { type, name: customId, value, checked: selected });
        return el('label', { className: 'choice' }, box, label, description && el('small', {}, description));
      });
      const element = el('div', { role: 'group', ariaLabel: label }, ...rows);
      return {
        element,
        read: () => [...element.querySelectorAll('input')].flatMap((box) => (box.checked ? [box.value] : [])),
      };
    }
  }
}

export function openForm({ id, title, parts }: FormView, context: TextContext): void {
  const controls = new Map<string, Control>();
  const fields = parts.map((part) => {
    if (typeof part === 'string') return richText(part, context);
    const control = controlFor(part);
    controls.set(part.customId, control);
    return el(
      part.input.kind === 'group' ? 'div' : 'label',
      { className: 'field' },
      el('strong', { className: part.required ? 'required' : '' }, part.label),
      part.description && el('small', {}, part.description),
      control.element,
    );
  });
  const problem = el('p', { className: 'error', role: 'alert' });
  const submit = el('button', { className: 'button primary' }, 'Submit');
  const cancel = el('button', { className: 'button', type: 'button', onclick: () => dialog.close() }, 'Cancel');

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    submit.disabled = true;
    const entries: Record<string, Entry[]> = {};
    for (const [customId, { read }] of controls) entries[customId] = await read();
    const { error } = await perform({ kind: 'submit', formId: id, entries });
    submit.disabled = false;
    if (error) problem.textContent = error;
    else dialog.close();
  }

  const heading = el('h2', { id: 'modal-title' }, title);
  dialog.replaceChildren(el('form', { onsubmit }, heading, ...fields, problem, el('footer', {}, cancel, submit)));
  dialog.showModal();
}
