import type { Material, paper } from '@splodge/plugin-paper';
import { Pane } from 'tweakpane';
import type { Bench, Run } from '../bench';
import { el, heading, hint, table } from '../dom';
import { flatten } from '../format';
import type { Panel } from './tabs';

const SHARE = { min: 0, max: 1, step: 0.01 };
/** The sliders that every material gets. A number that a row leaves out is 0. */
const SLIDERS = {
  runniness: SHARE,
  stiffness: { min: 0, max: 4, step: 0.01 },
  bead: { min: 0, max: 4, step: 0.01 },
  tack: SHARE,
  slickness: SHARE,
  stringiness: SHARE,
  solubility: { min: 0, max: 4, step: 0.01 },
  food: SHARE,
  flammability: SHARE,
  gloss: SHARE,
  clarity: SHARE,
  graininess: SHARE,
} as const;

const materialsOf = (run?: Run) => run?.session.api<typeof paper>('paper')?.materials;

function editable(material: Material): Record<string, unknown> {
  const own = Object.entries(material).filter(
    ([name, value]) => name === 'colour' || typeof value === 'number' || typeof value === 'boolean',
  );
  const blanks = Object.keys(SLIDERS).map((name) => [name, 0]);
  return Object.fromEntries([['colour', ''], ...blanks, ...own]);
}

/** A material's row of properties. Each change is a `tune` command, so it is rewound and recorded. */
export function materialsPanel(bench: Bench): Panel {
  const choice = el('select', { ariaLabel: 'Material' });
  const [container, rest] = [el('div'), el('div')];
  const about = hint('A change is a command, so it is rewound and recorded like any other.');
  let pane: Pane | undefined;
  /** What the pane shows. When the world says otherwise, as after a rewind, it is built again. */
  let shown: { id: string; values: Record<string, unknown> } | undefined;

  const build = (material: Material): void => {
    const { id } = material;
    const values = editable(material);
    shown = { id, values };
    pane?.dispose();
    pane = new Pane({ container });
    for (const name of Object.keys(values)) {
      const { min, max, step } = SLIDERS[name as keyof typeof SLIDERS] ?? {};
      const range = max && { min, max: Math.max(max, Number(values[name])), step };
      pane.addBinding(values, name, { ...range }).on('change', ({ value }) => {
        if (typeof value === 'number') values[name] = Number(value.toPrecision(12));
        bench.send({ do: 'tune', material: id, set: { [name]: values[name] } });
      });
    }
    const others = Object.entries(material).filter(
      ([name, value]) => value !== undefined && !(name in values),
    );
    rest.replaceChildren(
      heading('The rest of its row'),
      table(flatten(Object.fromEntries(others))),
    );
  };

  bench.onOpen((run) => {
    const ids =
      materialsOf(run)
        ?.list()
        .map(({ id }) => id) ?? [];
    const used = run.session.scene.steps.map((step) => step.material);
    const wanted = [...used, choice.value, 'honey'].find((id) => ids.includes(String(id)));
    choice.replaceChildren(...ids.map((id) => new Option(id, id, false, id === wanted)));
    choice.hidden = container.hidden = ids.length === 0;
    shown = undefined;
    rest.replaceChildren(hint('Materials come with the paper plugin.'));
  });

  return {
    title: 'Material',
    element: el('div', {}, choice, about, container, rest),
    refresh(run) {
      const material = materialsOf(run)?.get(choice.value);
      if (!material) return;
      const now = Object.entries(editable(material));
      if (shown?.id === material.id && now.every(([name, value]) => shown?.values[name] === value))
        return;
      build(material);
    },
  };
}
