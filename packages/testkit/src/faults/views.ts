import { type Plugin, World } from '@splodge/kernel';
import { type Scene, startScene } from '@splodge/scene';
import { loadCards, type View } from '@splodge/view';
import { openPage } from '../driver';
import { without } from '../without';
import { checkCard } from './cards';
import { checkNames, checkTray } from './names';
import { Observer } from './observer';
import { Rehearsal } from './rehearsal';
import { type ViewFault, ViewFaults } from './view-fault';

export interface ViewCheck {
  readonly plugins: readonly Plugin[];
  /** The views of all those plugins. Others may be among them. */
  readonly views: readonly View[];
  /** The plugins to check. The default is all of them. */
  readonly ids?: readonly string[];
  /** It is played too, for the figures and voices that only it brings out. */
  readonly scene?: Scene;
}

/** Finds where plugins and their views do not fit together. It needs no browser. */
export async function findViewFaults(check: ViewCheck): Promise<ViewFault[]> {
  const { plugins, views, scene, ids = plugins.map(({ id }) => id) } = check;
  const own = views.filter(({ id }) => ids.includes(id));
  const faults = new ViewFaults();
  const observer = new Observer(views, faults);
  const page = openPage(plugins);

  for (const view of own) {
    checkNames(view, page.world, observer, faults);
    for (const item of view.shelf ?? []) await checkTray(item, page.world, observer, faults);
    observer.drawOverlays(view);
  }
  new Rehearsal(page, observer, faults).run(own, new World({ plugins: without(plugins, ids) }));
  for (const card of await loadCards(own))
    faults.attempt(`the card '${card.id}'`, () => checkCard(card, page.world, views, observer));
  if (scene) {
    const player = startScene(scene, { plugins, onWorld: (world) => observer.watch(world) });
    faults.attempt('the scene', () => observer.draw(player.playTo().world));
  }
  return faults.all;
}
