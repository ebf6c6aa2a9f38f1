import type { Bench } from '../bench';
import { thoseNeeding, withRequired } from '../choosing';
import { button, el, hint } from '../dom';
import { offered } from '../offered';
import { BLANK } from '../sources';
import type { Panel } from './tabs';

export function pluginsPanel(bench: Bench): Panel {
  /** What has been asked for, which runs ahead of the world while plugins download. */
  let ticked: readonly string[] = [];

  const choose = async (ids: readonly string[]): Promise<void> => {
    ticked = ids;
    show();
    const { source = BLANK, settings } = bench.run ?? {};
    if ((await bench.open(source.name, source, { ticked, settings })) !== 'failed') return;
    const outcome = source === BLANK ? 'failed' : await bench.open(BLANK.name, BLANK, { ticked });
    if (outcome === 'opened') bench.onMessage(`${bench.complaint}. A blank page is open instead.`);
    if (outcome === 'failed') ticked = bench.run?.ticked ?? [];
    show();
  };

  const rows = offered.map(({ id }) => {
    const box = el('input', { type: 'checkbox', ariaLabel: id });
    box.onchange = () => {
      const going = [id, ...thoseNeeding(id, ticked)];
      void choose(box.checked ? [...ticked, id] : ticked.filter((one) => !going.includes(one)));
    };
    const note = el('small');
    return { id, box, note, element: el('label', 'tick', box, el('span', {}, id), note) };
  });

  function show(): void {
    const loaded = withRequired(ticked).map(({ id }) => id);
    for (const { id, box, note, element } of rows) {
      const needing = thoseNeeding(id, ticked);
      box.checked = loaded.includes(id);
      note.textContent = box.checked && !ticked.includes(id) ? `for ${needing.join(', ')}` : '';
      element.title = needing.length > 0 ? `Without it, ${needing.join(', ')} go too` : '';
    }
  }
  bench.onOpen((run) => {
    ticked = run.ticked;
    show();
  });

  const all = button('All', () => choose(offered.map(({ id }) => id)));
  return {
    title: 'Plugins',
    element: el(
      'div',
      {},
      el(
        'div',
        'row',
        all,
        button('None', () => choose([])),
      ),
      hint('What a plugin requires comes with it. Nothing else is downloaded.'),
      ...rows.map(({ element }) => element),
    ),
  };
}
