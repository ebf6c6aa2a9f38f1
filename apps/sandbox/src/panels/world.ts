import type { Command } from '@splodge/kernel';
import { Pane } from 'tweakpane';
import type { Bench } from '../bench';
import { button, el, fill, heading, hint, table } from '../dom';
import { brief } from '../format';
import type { Panel } from './tabs';

/** Commands that take an `x` and a `y`, each with the furthest that its pad goes. */
const PADS = { slope: 0.8, breeze: 200 };
const BUTTONS: Readonly<Record<string, Command>> = {
  'Bump the table': { do: 'shake' },
  'Skip a minute': { do: 'skip', seconds: 60 },
  'Skip a day': { do: 'skip', seconds: 86_400 },
};

function commandLine(bench: Bench): HTMLElement {
  const placeholder = '{ "do": "place", "kind": "fly", "x": 80, "y": 60 }';
  const line = el('input', { type: 'text', placeholder, ariaLabel: 'Command', spellcheck: false });
  const onsubmit = (event: Event): void => {
    event.preventDefault();
    bench.onMessage('');
    try {
      bench.send(JSON.parse(line.value));
    } catch (error) {
      bench.onMessage(`The command is not JSON: ${(error as Error).message}`);
    }
  };
  return el('form', { className: 'row', onsubmit }, line, el('button', { type: 'submit' }, 'Send'));
}

/** What acts on the whole page, any command at all, the books and the hash. */
export function worldPanel(bench: Bench): Panel {
  const [container, buttons, known, books] = [el('div'), el('div', 'row'), hint(''), el('div')];
  let pane: Pane | undefined;
  let measured = -1;

  bench.onOpen(({ session }) => {
    const { commandTypes } = session.world;
    measured = -1;
    pane?.dispose();
    pane = new Pane({ container });
    for (const [name, most] of Object.entries(PADS).filter(([id]) => commandTypes.find(id))) {
      const axis = { min: -most, max: most, step: most / 40 };
      pane
        .addBinding({ pad: { x: 0, y: 0 } }, 'pad', { label: `set ${name}`, x: axis, y: axis })
        .on('change', ({ value }) => bench.send({ do: name, ...value }));
    }
    const usable = Object.entries(BUTTONS).filter(([, command]) => commandTypes.find(command.do));
    buttons.replaceChildren(
      ...usable.map(([label, command]) => button(label, () => bench.send(command))),
    );
    known.textContent = commandTypes
      .list()
      .map(({ id }) => id)
      .join(', ');
  });

  return {
    title: 'World',
    element: el(
      'div',
      {},
      container,
      buttons,
      heading('Any command'),
      commandLine(bench),
      known,
      books,
    ),
    refresh({ session }) {
      const { world, revision } = session;
      // The hash reads every layer, which is too slow to do while it plays.
      const isStill = !bench.playback.isPlaying && bench.playback.goal === undefined;
      if (isStill && measured === revision) return;
      measured = isStill ? revision : -1;
      const accounts = Object.entries(world.look().ledger).map(
        ([name, { added, removed, present }]) =>
          [name, `${brief(added)} − ${brief(removed)} = ${brief(present)}`] as const,
      );
      fill(
        books,
        heading('Ledger: added − removed = present'),
        table(accounts),
        heading('Hash'),
        isStill ? el('code', {}, world.hash()) : hint('Pause to see it.'),
      );
    },
  };
}
