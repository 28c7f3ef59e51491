import { byId, el } from './dom.ts';
import type { FormView, MemberView } from './protocol.ts';
import { perform } from './server.ts';

const dialog = byId('members', HTMLDialogElement);
const problem = byId('problem', HTMLElement);

/** Lists who is here. Beside each are the commands that Discord has under Apps on their menu. */
export async function openMembers(onForm: (form: FormView) => void): Promise<void> {
  async function use(name: string, userId: string): Promise<void> {
    dialog.close();
    const { error = '', form } = await perform({ kind: 'user-command', name, userId });
    problem.textContent = error;
    if (form) onForm(form);
  }

  const row = ({ id, name, commands }: MemberView) =>
    el(
      'div',
      { className: 'row', role: 'group', ariaLabel: name },
      el('strong', {}, name),
      ...commands.map(({ name, label }) =>
        el('button', { type: 'button', className: 'button', onclick: () => use(name, id) }, el('span', {}, label)),
      ),
    );

  const { members, error = '' } = await perform({ kind: 'members' });
  problem.textContent = error;
  if (!members) return;
  byId('member-list', HTMLElement).replaceChildren(...members.map(row));
  dialog.showModal();
}
