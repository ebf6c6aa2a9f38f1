import { Pane } from 'tweakpane';
import type { Bench, Run } from '../bench';
import { button, el, fill, heading, hint } from '../dom';
import type { Experiment, Reading } from '../experiments/experiment';
import { clock } from '../format';
import type { Shelves } from '../shelves';
import type { Panel } from './tabs';

const MOST_EVENTS = 12;

function readOut({ label, text, bar }: Reading): HTMLElement {
  const row = el('div', 'reading', el('span', {}, label), el('b', {}, text));
  if (!bar) return row;
  const share = (value: number): string =>
    `${Math.min(100, (100 * value) / (bar.most || 1)).toFixed(1)}%`;
  const level = el('i', bar.notch !== undefined && bar.value >= bar.notch ? 'past' : '');
  level.style.width = share(bar.value);
  const notch = bar.notch === undefined ? undefined : el('u');
  notch?.style.setProperty('left', share(bar.notch ?? 0));
  row.append(el('div', 'bar', level, notch));
  return row;
}

function eventLog({ session }: Run): HTMLElement[] {
  const events = session.notes().filter(({ value }) => value === undefined);
  if (events.length === 0) return [hint('None yet.')];
  return events
    .slice(-MOST_EVENTS)
    .reverse()
    .map(({ moment, event, id }) =>
      el('div', 'reading', el('span', {}, `${id} ${event}`), el('b', {}, clock(moment))),
    );
}

/** What the open scene is and what has happened in it, with its controls if it is an experiment. */
export function experimentPanel(bench: Bench, shelves: Shelves): Panel {
  const [top, readings, events] = [el('div'), el('div', 'readings'), el('div')];
  let pane: Pane | undefined;
  let tags: Reading[] = [];

  const runAgain = (): void => {
    bench.playback.isPlaying = true;
    void bench.restart();
  };

  const controls = (experiment: Experiment, { settings }: Run): HTMLElement => {
    const container = el('div');
    const made = new Pane({ container });
    pane = made;
    for (const [key, control] of Object.entries(experiment.controls)) {
      const [min, max, step] = control.range ?? [];
      const options = control.options?.map((value) => ({ text: value, value }));
      const binding = made.addBinding(settings, key, {
        label: control.label,
        options,
        min,
        max,
        step,
      });
      const dim = (): void => {
        binding.disabled = control.isOff?.(settings) ?? false;
      };
      dim();
      made.on('change', dim);
      binding.on('change', ({ last }) => {
        if (!control.sends) return last && runAgain();
        for (const command of control.sends(settings)) bench.send(command);
        if (experiment.holds) shelves.hold(experiment.holds(settings));
      });
    }
    const actions = Object.entries(experiment.actions ?? {}).map(([label, action]) =>
      button(label, () => {
        if (bench.run) bench.plan(action.plan(bench.run.session, settings));
        bench.playback.isPlaying = true;
      }),
    );
    return el('div', {}, container, el('div', 'row', button('Run it again', runAgain), ...actions));
  };

  bench.onOpen((run, before) => {
    const { source, experiment, settings } = run;
    tags = [];
    // A control that has just started the scene again keeps the keyboard.
    if (experiment && experiment === before?.experiment && settings === before.settings) return;
    pane?.dispose();
    pane = undefined;
    const about =
      experiment?.lookFor ?? source.scene.about ?? 'Pick something from a shelf, and play.';
    top.replaceChildren(el('h3', {}, experiment?.title ?? source.name), el('p', {}, about));
    if (experiment) top.append(controls(experiment, run));
  });

  return {
    title: 'Scene',
    element: el('div', {}, top, readings, heading('Events'), events),
    refresh(run) {
      const read = run.experiment?.read(run.session, run.settings) ?? [];
      tags = read.filter(({ tag }) => tag);
      fill(readings, ...read.map(readOut));
      fill(events, ...eventLog(run));
    },
    draw(pen, { session, experiment }) {
      experiment?.draw?.(pen, session);
      for (const { id, kind, x, y, radius, halfLength = 0, angle = 0 } of tags.length > 0
        ? session.world.things()
        : []) {
        const tag = tags.find(({ label }) => label === id)?.tag;
        const below = radius + 2 * Math.abs(Number(halfLength) * Math.sin(Number(angle)));
        if (tag) pen.tag(x, y + below + 4, `${kind} · ${tag}`);
      }
    },
  };
}
