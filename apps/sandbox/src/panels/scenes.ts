import type { Bench } from '../bench';
import { button, el, heading } from '../dom';
import { EXPERIMENTS } from '../experiments';
import { BLANK, committedSource, SCENE_NAMES } from '../sources';
import type { Panel } from './tabs';

export function scenesPanel(bench: Bench): Panel {
  const buttons = new Map<string, HTMLElement>();
  const link = (name: string, label = name): HTMLElement => {
    const open = async (): Promise<void> => {
      if ((await bench.open(name, committedSource(name))) === 'opened')
        bench.playback.isPlaying = true;
    };
    const one = button(label, open);
    buttons.set(name, one);
    return one;
  };
  const blank = button(BLANK.name, () =>
    bench.open(BLANK.name, BLANK, { ticked: bench.run?.ticked }),
  );
  buttons.set(BLANK.name, blank);
  const experiments = EXPERIMENTS.map(({ scene, title }) => link(scene, title));
  const others = SCENE_NAMES.filter((name) => !buttons.has(name)).map((name) => link(name));

  const search = el('input', {
    type: 'search',
    placeholder: 'Find a scene',
    ariaLabel: 'Find a scene',
  });
  search.oninput = () => {
    for (const [name, one] of buttons)
      one.hidden = !`${name} ${one.textContent}`.toLowerCase().includes(search.value.toLowerCase());
  };
  bench.onOpen(({ source }) => {
    for (const [name, one] of buttons) one.ariaCurrent = String(name === source.name);
  });
  const parts = [search, blank, heading('Try it'), ...experiments, heading('Scenes'), ...others];
  return { title: 'Scenes', element: el('div', 'list', ...parts) };
}
