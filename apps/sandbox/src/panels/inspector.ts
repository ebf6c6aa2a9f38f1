import type { Point } from '@splodge/host';
import { createContact, gapToFoot, type ThingReport } from '@splodge/kernel';
import type { paper } from '@splodge/plugin-paper';
import { PALETTE } from '@splodge/view';
import type { Bench } from '../bench';
import { el, fill, heading, hint, table } from '../dom';
import type { Session } from '../engine/session';
import { brief, flatten } from '../format';
import type { PointerControl } from '../viewport/pointer-control';
import type { Panel } from './tabs';

/** Cells outside a thing at which the pointer still finds it. An ant is hard to hit. */
const SLACK = 4;

/** Of the things at a point, the smallest, which would otherwise be out of reach. */
function thingAt({ world }: Session, { x, y }: Point): ThingReport | undefined {
  const gapTo = ({ halfLength = 0, angle = 0, ...thing }: ThingReport): number => {
    const shape = { x: Number(thing.x), y: Number(thing.y), radius: Number(thing.radius) };
    return gapToFoot(createContact({ ...shape, halfLength: +halfLength, angle: +angle }), x, y);
  };
  return world
    .things()
    .filter((thing) => gapTo(thing) < SLACK)
    .sort((a, b) => a.radius - b.radius)[0];
}

/** The record in some plugin's state that has this id. */
function stateOf({ states }: Session, id: string): HTMLElement[] {
  for (const [plugin, state] of states) {
    for (const [name, list] of Object.entries(state)) {
      const record = Array.isArray(list) && list.find((item) => item?.id === id);
      if (record) return [heading(`Its record in ${plugin}.${name}`), table(flatten(record))];
    }
  }
  return [];
}

function cellRows(session: Session, { x, y }: Point): [string, string][] {
  const materials = session.api<typeof paper>('paper')?.materials;
  return session.world.layers.flatMap((layer): [string, string][] => {
    const value = layer.data[layer.indexAt(x, y)];
    const name = /^paper\..*-material$/.test(layer.id) && materials?.at(value).id;
    return value === 0 ? [] : [[layer.id, name || brief(value)]];
  });
}

/** The cell, thing or animal under the pointer. `pin` holds on to one. */
export function inspectorPanel(
  bench: Bench,
  pointing: PointerControl,
): Panel & { pin(session: Session, at: Point): void } {
  const element = el('div');
  let pinned: { id?: string; at: Point } | undefined;
  let described = '';
  bench.onOpen(() => {
    pinned = undefined;
    described = '';
  });

  const subject = (session: Session): { thing?: ThingReport; at?: Point } => {
    if (!pinned) return { at: pointing.at, thing: pointing.at && thingAt(session, pointing.at) };
    const thing = session.world.things().find(({ id }) => id === pinned?.id);
    return { thing, at: thing ?? pinned.at };
  };

  return {
    title: 'Inspect',
    element,
    pin(session, at) {
      const id = thingAt(session, at)?.id;
      pinned = pinned && (id === undefined || id === pinned.id) ? undefined : { id, at };
    },
    refresh({ session }) {
      const { thing, at } = subject(session);
      if (!at) return fill(element, hint('Point at the page. A right click pins what is there.'));
      const [x, y] = [Math.floor(at.x), Math.floor(at.y)];
      const description = JSON.stringify([x, y, thing, pinned, session.revision]);
      if (description === described) return;
      described = description;
      const readings = flatten(session.world.look([x, y, 1, 1]).readings);
      fill(
        element,
        hint(
          pinned
            ? 'Pinned. Another right click lets go.'
            : 'A right click pins what is under the pointer.',
        ),
        thing && el('h3', {}, thing.id),
        thing && table(flatten(thing).slice(1)),
        el('h3', {}, `Cell ${x}, ${y}`),
        table(readings.filter(([, text]) => !/^(0|\[0, 0\])$/.test(text))),
        heading('Layers that are not 0, as stored'),
        table(cellRows(session, at)),
        ...(thing ? stateOf(session, thing.id) : []),
      );
    },
    draw(pen, { session }) {
      const { thing, at } = subject(session);
      if (thing) pen.outline(thing, PALETTE.purple, 2.5);
      if (thing) pen.tag(thing.x, thing.y + thing.radius, thing.id);
      else if (at)
        pen.outline(
          { x: Math.floor(at.x) + 0.5, y: Math.floor(at.y) + 0.5, radius: 1 },
          PALETTE.purple,
        );
    },
  };
}
