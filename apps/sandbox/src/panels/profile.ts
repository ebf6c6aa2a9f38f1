import { PALETTE } from '@splodge/view';
import uPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import type { Bench } from '../bench';
import { el, fill, hint, swatch } from '../dom';
import type { Panel } from './tabs';

/** A browser's clock is coarser than most taps, so one point is the mean of at least this many steps. */
const LEAST_STEPS = 12;
const MOST_POINTS = 80;
/** The shares are over this many of the latest points. */
const AVERAGED = 10;
const { orange, teal, pink, blue, yellow, purple, green, red, steel } = PALETTE;
const COLOURS = [orange, teal, pink, blue, yellow, purple, green, red];

type Sample = ReadonlyMap<string, number>;

function createPlot(holder: HTMLElement): uPlot {
  const lines = { stroke: '#ffffff14', width: 1 };
  // The tallest is painted first, and each lower one covers part of it.
  const series = [steel, ...COLOURS.toReversed()].map((fill) => ({
    fill,
    width: 0,
    points: { show: false },
  }));
  return new uPlot(
    {
      width: holder.clientWidth,
      height: 190,
      legend: { show: false },
      cursor: { show: false },
      scales: {
        x: { time: false, range: (_, __, last) => [0, last || 1] },
        y: { range: (_, __, most) => [0, 1.1 * most || 1] },
      },
      axes: [{ show: false }, { stroke: '#b3a9c4', size: 44, grid: lines, ticks: lines }],
      padding: [8, 0, 8, 0],
      series: [{}, ...series],
    },
    [[], ...series.map(() => [])],
    holder,
  );
}

/** Each plugin's share of the step, stacked, and as a table. */
export function profilePanel(bench: Bench): Panel {
  const [total, holder, shares] = [el('h3'), el('div', 'plot'), el('div')];
  let plot: uPlot | undefined;
  let samples: Sample[] = [];
  /** The plugin of each colour. One keeps its colour for as long as it is among the costliest. */
  let coloured: (string | undefined)[] = [];
  let isShown = false;
  bench.onOpen(({ profiler }) => {
    profiler.isOn = isShown;
    samples = [];
    show([]);
  });

  function show(ids: readonly string[]): void {
    const recent = samples.slice(-AVERAGED);
    const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);
    const costs = ids
      .map((id) => ({ id, ms: sum(recent.map((one) => one.get(id) ?? 0)) / recent.length }))
      .sort((a, b) => b.ms - a.ms);
    const all = sum(costs.map(({ ms }) => ms));
    const top = costs.slice(0, COLOURS.length).map(({ id }) => id);
    const newcomers = top.filter((id) => !coloured.includes(id));
    coloured = COLOURS.map((_, at) =>
      top.includes(coloured[at] ?? '') ? coloured[at] : newcomers.shift(),
    );

    const stacked = (names: readonly (string | undefined)[]): number[] =>
      samples.map((one) => sum(names.map((id) => one.get(id ?? '') ?? 0)));
    const bands = coloured.map((_, at) => stacked(coloured.slice(0, at + 1))).reverse();
    const places = samples.map((_, at) => at);
    plot?.setData([places, stacked(ids), ...bands]);
    total.textContent = ids.length > 0 ? `${all.toFixed(2)} ms a step` : 'Play to measure';
    const rows = costs.map(({ id, ms }) => {
      const name = el('span', {}, swatch(COLOURS[coloured.indexOf(id)] ?? steel), id);
      return el(
        'div',
        'reading',
        name,
        el('b', {}, `${ms.toFixed(3)} ms · ${Math.round((100 * ms) / (all || 1))}%`),
      );
    });
    fill(shares, ...rows);
  }

  const about = hint(
    "Milliseconds in each plugin's own taps. A tool that a finger holds counts as the kernel's.",
  );
  return {
    title: 'Profile',
    element: el('div', {}, total, holder, about, shares),
    shown(isNow) {
      isShown = isNow;
      if (bench.run) bench.run.profiler.isOn = isNow;
      if (isNow) plot ??= createPlot(holder);
    },
    refresh({ profiler, session }) {
      if (profiler.steps < LEAST_STEPS) return;
      const { steps, spent } = profiler.take();
      const sample = new Map([...spent].map(([id, ms]) => [id, ms / steps]));
      samples = [...samples.slice(1 - MOST_POINTS), sample];
      show(['kernel', ...session.states.keys()]);
    },
  };
}
