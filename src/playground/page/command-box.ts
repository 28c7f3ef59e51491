import { byId, el } from './dom.ts';
import type { FormView, SentFile, Suggestion } from './protocol.ts';
import { encodeFile, perform } from './server.ts';

/** Spares the bot an autocomplete request for every key. */
const TYPING_PAUSE_MS = 80;

/** The slash-command box, with its suggestions and attached files. */
export class CommandBox {
  readonly #input = byId('command', HTMLInputElement);
  readonly #menu = byId('suggestions', HTMLElement);
  readonly #chips = byId('files', HTMLElement);
  readonly #picker = byId('file-picker', HTMLInputElement);
  readonly #problem = byId('problem', HTMLElement);
  readonly #files = new Map<string, SentFile>();
  readonly #onForm: (form: FormView) => void;
  #suggestions: readonly Suggestion[] = [];
  #active = -1;
  #timer = 0;

  constructor(onForm: (form: FormView) => void) {
    this.#onForm = onForm;
    this.#input.oninput = () => this.#changed();
    this.#input.onfocus = () => this.#changed();
    this.#input.onblur = () => this.#offer([]);
    this.#input.onkeydown = (event) => this.#onKey(event);
    // Keeps the focus in the box while a suggestion is clicked.
    this.#menu.onmousedown = (event) => event.preventDefault();
    byId('slash', HTMLButtonElement).onclick = () => this.type('/');
    byId('composer', HTMLFormElement).onsubmit = (event) => {
      event.preventDefault();
      void this.#send();
    };
  }

  type(line: string): void {
    this.#input.value = line;
    this.#input.focus();
    this.#changed();
  }

  clear(): void {
    this.#input.value = '';
    this.#problem.textContent = '';
    this.#files.clear();
    this.#showFiles();
    this.#offer([]);
  }

  #changed(): void {
    const line = this.#input.value;
    clearTimeout(this.#timer);
    this.#offer(line.trim() ? this.#suggestions : []);
    if (!line.trim()) return;
    this.#timer = setTimeout(async () => {
      const { suggestions = [], incomplete } = await perform({ kind: 'suggest', line });
      const stillWanted = line === this.#input.value && document.activeElement === this.#input;
      if (stillWanted) this.#offer(suggestions, incomplete ? 0 : -1);
    }, TYPING_PAUSE_MS);
  }

  #offer(suggestions: readonly Suggestion[], active = -1): void {
    this.#suggestions = suggestions;
    this.#active = active;
    const items = suggestions.map((suggestion, index) =>
      el(
        'div',
        {
          id: `suggestion-${index}`,
          role: 'option',
          ariaSelected: String(index === active),
          onclick: () => this.#pick(suggestion),
        },
        el('strong', {}, suggestion.label),
        suggestion.detail && el('small', {}, suggestion.detail),
      ),
    );
    this.#menu.replaceChildren(...items);
    this.#input.ariaExpanded = String(items.length > 0);
    this.#input.setAttribute('aria-activedescendant', items[active]?.id ?? '');
    items[active]?.scrollIntoView({ block: 'nearest' });
  }

  #onKey(event: KeyboardEvent): void {
    const count = this.#suggestions.length;
    const active = this.#active;
    if (count === 0 || event.shiftKey) return;
    if (event.key === 'ArrowDown') this.#offer(this.#suggestions, (active + 1) % count);
    else if (event.key === 'ArrowUp') this.#offer(this.#suggestions, (active <= 0 ? count : active) - 1);
    else if (event.key === 'Escape') this.#offer([]);
    else if (event.key === 'Tab' || (event.key === 'Enter' && active >= 0))
      this.#pick(this.#suggestions[Math.max(active, 0)]);
    else return;
    event.preventDefault();
  }

  #pick({ line, fileOption }: Suggestion): void {
    this.#offer([]);
    this.type(line);
    if (!fileOption) return;
    this.#picker.onchange = async () => {
      const file = this.#picker.files?.[0];
      if (file) this.#files.set(fileOption, await encodeFile(file));
      this.#picker.value = '';
      this.#showFiles();
    };
    this.#picker.click();
  }

  #showFiles(): void {
    const chips = [...this.#files].map(([option, { name }]) => {
      const onclick = () => {
        this.#files.delete(option);
        this.#showFiles();
      };
      return el('button', { type: 'button', className: 'button', title: 'Remove', onclick }, `${option}: ${name} ×`);
    });
    this.#chips.replaceChildren(...chips);
  }

  async #send(): Promise<void> {
    const line = this.#input.value;
    const files = Object.fromEntries(this.#files);
    if (!line.trim()) return;
    this.clear();
    const { error, form } = await perform({ kind: 'run', line, files });
    if (form) this.#onForm(form);
    if (!error) return;
    this.#problem.textContent = error;
    // Give the command back to be mended, unless another is already being typed.
    if (this.#input.value) return;
    this.#input.value = line;
    for (const [option, file] of Object.entries(files)) this.#files.set(option, file);
    this.#showFiles();
  }
}
