import { InputError, noSuch, type World, within } from '@splodge/kernel';
import {
  loadTray,
  PALETTE,
  SHELVES,
  type ShelfButton,
  type ShelfItem,
  type View,
} from '@splodge/view';
import type { Observer } from './observer';
import type { ViewFaults } from './view-fault';

/** The app looks names up exactly, so unlike a scene it allows no other letter case. */
export function expectAmong(noun: string, name: string, known: readonly string[]): void {
  if (!known.includes(name)) throw new InputError(noSuch(noun, String(name), known));
}

const idsOf = (list: readonly { id: string }[]): string[] => list.map(({ id }) => id);

/** Checks that all that a view names is in the world, and that its icons can be drawn. */
export function checkNames(view: View, world: World, observer: Observer, faults: ViewFaults): void {
  const tools = idsOf(world.tools.list());
  const checkEntry = (place: string, entry: ShelfItem | ShelfButton, shelves: string[]): void => {
    if (!shelves.includes(entry.shelf))
      throw new InputError(`no shelf called '${entry.shelf}'; use one of ${shelves.join(', ')}`);
    observer.checkArt(`the icon of ${place}`, entry.icon(PALETTE.blue));
  };

  for (const item of view.shelf ?? []) {
    const place = `the shelf item '${item.id}'`;
    faults.attempt(place, () => {
      checkEntry(place, item, [...SHELVES, 'always']);
      expectAmong('tool', item.tool, tools);
      if (item.with) world.tools.get(item.tool).checkWith?.(item.with);
    });
  }
  for (const button of view.buttons ?? []) {
    const place = `the button '${button.id}'`;
    faults.attempt(place, () => {
      checkEntry(place, button, [...SHELVES]);
      within('command', () => world.check(button.command));
    });
  }
  for (const tool of Object.keys(view.tools ?? {}))
    faults.attempt(`the picture of the tool '${tool}'`, () => expectAmong('tool', tool, tools));
  for (const { id, pictures } of view.surfaces ?? []) {
    faults.attempt(`the surface '${id}'`, () => {
      for (const name of Object.values(pictures))
        expectAmong('picture', name, idsOf(world.pictures.list()));
    });
  }

  const loaded = idsOf(world.plugins);
  const uses = Object.keys(world.plugins.find(({ id }) => id === view.id)?.uses ?? {});
  const isOptional = (layer: string): boolean =>
    uses.some((id) => !loaded.includes(id) && layer.startsWith(`${id}.`));
  for (const { id, layers } of view.overlays ?? []) {
    faults.attempt(`the overlay '${id}'`, () => {
      for (const name of layers)
        if (!isOptional(name)) expectAmong('layer', name, idsOf(world.layers));
    });
  }
}

/** Checks that an item's tool takes each choice in its tray, and that their icons can be drawn. */
export async function checkTray(
  item: ShelfItem,
  world: World,
  observer: Observer,
  faults: ViewFaults,
): Promise<void> {
  for (const choice of await loadTray(item)) {
    const place = `the choice '${choice.with}' of the shelf item '${item.id}'`;
    faults.attempt(place, () => {
      observer.checkArt(`the icon of ${place}`, choice.icon(PALETTE.blue));
      world.tools.find(item.tool)?.checkWith?.(choice.with);
    });
  }
}
