import { PALETTE } from '@splodge/view';
import type { Bench, Run } from '../bench';
import { el, heading, hint, tick } from '../dom';
import { brief } from '../format';
import { Overlay } from '../viewport/overlay';
import type { Viewport } from '../viewport/viewport';
import type { Panel } from './tabs';

const { purple, teal, red, blue, orange, green, pink } = PALETTE;
const COLOURS = [purple, teal, red, blue, orange, green, pink];
/** Seconds of travel that a velocity's arrow shows. */
const ARROW = 0.25;
/** How much of the page all the overlays together may hide. */
const COVER = 0.7;

export function layersPanel(bench: Bench, viewport: Viewport): Panel {
  const overlays = new Map<string, Overlay>();
  const ranges = new Map<string, HTMLElement>();
  const shows = { things: false, tiles: false };
  const list = el('div');

  const rowsOf = ({ session }: Run, plugin: string): HTMLElement[] =>
    session.world.layers
      .filter(({ id }) => id.startsWith(`${plugin}.`))
      .map((layer) => {
        const row = tick(layer.id, overlays.has(layer.id), (isOn) => {
          const used = [...overlays.values()].map(({ colour }) => colour);
          const colour = COLOURS.find((one) => !used.includes(one)) ?? purple;
          if (isOn) overlays.set(layer.id, new Overlay(layer, colour));
          else overlays.delete(layer.id);
          row.style.accentColor = colour;
          viewport.isStale = true;
        });
        row.style.accentColor = overlays.get(layer.id)?.colour ?? '';
        ranges.set(layer.id, row.appendChild(el('small', { ariaHidden: 'true' })));
        return row;
      });

  bench.onOpen((run, before) => {
    const { layers, plugins } = run.session.world;
    const kept = Object.fromEntries([...overlays].map(([id, { colour }]) => [id, colour]));
    const wanted = run.experiment === before?.experiment ? kept : (run.experiment?.layers ?? {});
    overlays.clear();
    ranges.clear();
    for (const layer of layers)
      if (wanted[layer.id]) overlays.set(layer.id, new Overlay(layer, wanted[layer.id]));
    // The paper has so many that it goes last.
    const groups = plugins
      .map(({ id }) => ({ id, rows: rowsOf(run, id) }))
      .filter(({ rows }) => rows.length > 0)
      .sort((a, b) => a.rows.length - b.rows.length);
    list.replaceChildren(...groups.flatMap(({ id, rows }) => [heading(id), ...rows]));
    if (groups.length === 0) list.append(hint('These plugins have no layers.'));
  });

  viewport.markers.push((pen, { session }) => {
    for (const overlay of overlays.values()) {
      overlay.draw(pen, session, COVER / overlays.size);
      if (shows.tiles) overlay.drawAwakeTiles(pen);
    }
    for (const thing of shows.things ? session.world.things() : []) {
      pen.outline(thing, purple);
      pen.arrow(thing.x, thing.y, ARROW * thing.vx, ARROW * thing.vy, purple);
    }
  });

  const option = (label: string, name: keyof typeof shows): HTMLElement =>
    tick(label, false, (isOn) => {
      shows[name] = isOn;
      viewport.isStale = true;
    });
  return {
    title: 'Layers',
    element: el(
      'div',
      {},
      option('Outlines and velocities of things', 'things'),
      option('Awake tiles of the ticked layers', 'tiles'),
      list,
    ),
    refresh() {
      for (const [id, range] of ranges) {
        const overlay = overlays.get(id);
        const text = overlay ? `${brief(overlay.least)} to ${brief(overlay.most)}` : '';
        if (range.textContent !== text) range.textContent = text;
      }
    },
  };
}
