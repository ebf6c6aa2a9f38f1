import { listenToPointers, Pointers } from '@splodge/host';
import { views } from '@splodge/preset/view';
import { Book } from './book/book';
import { Choice, catalogueOf, type Stowable } from './choice';
import { Controls } from './controls/controls';
import { levelButton } from './controls/level';
import { filterPresses } from './controls/press-filter';
import { Camera } from './film/camera';
import { Glass } from './glass/glass';
import { putAway } from './grown-ups/put-away';
import { offerInspection } from './inspect';
import { layOut } from './layout';
import { causeOf, showFault, showNotice } from './messages';
import { keepForOffline } from './offline';
import { openPage } from './opening';
import { startSimulation } from './simulation';
import { createSounds } from './sounds';
import { Stage } from './stage';
import { PageStore } from './storage/page-store';
import { showTrouble } from './storage/warning';
import { listenToArrows, listenToSensor } from './tilting/listen';
import { renewPermission } from './tilting/permission';
import { Tilting } from './tilting/tilting';

/** `touch-action` stops panning and zooming; these stop the menus, the loupe and Safari's own pinch. */
function holdStill(root: HTMLElement): void {
  const refuse = (event: Event): void => {
    if (!(event.target as Element).closest('.card')) event.preventDefault();
  };
  for (const type of ['contextmenu', 'dragstart', 'gesturestart', 'touchstart']) {
    root.addEventListener(type, refuse, { passive: false });
  }
}

/** With the film and the grown-ups' room. The first stroke does not wait for them. */
const loadGallery = () => import('./gallery');

async function start(root: HTMLElement, canvas: HTMLCanvasElement): Promise<void> {
  const surface = canvas.parentElement as HTMLElement;
  const store = new PageStore(showTrouble);
  const sounds = createSounds(views);
  // None is called until the world is visible, and by then there is a stage and there are controls.
  const supervisor = startSimulation(store, {
    onFrame(frame) {
      stage.apply(frame);
      sounds.speaker.play(frame.sounds);
      book.hear(frame);
    },
    onUndos: (count, redos) => controls.setUndos(count, redos),
    onReplaced: () => tilting.startAfresh(),
    onStillWanted: (keep) => camera.takeNext(keep),
  });
  const { client } = supervisor;
  const tilting = new Tilting((command) => client.send(command));
  const stage = await Stage.open(canvas, views, () => client.drawn());
  await openPage(supervisor, store);
  tilting.startAfresh();

  const choice = new Choice(catalogueOf(views, putAway()));
  const isTurned = (): boolean => stage.page?.turned ?? false;
  const pointers = new Pointers(client);
  pointers.refract = (cell) => stage.cellSeenAt(cell);
  const adopt = listenToPointers(surface, pointers, (isEraser) => {
    const holding = choice.holdingFor(isEraser);
    return holding && { ...holding, isTurned: isTurned() };
  });
  filterPresses(surface, pointers);
  let isBrowsing = false;
  /** The world stands still while a room covers it. */
  const visit = async (room: () => Promise<void>): Promise<void> => {
    if (isBrowsing) return;
    isBrowsing = true;
    followVisibility();
    await room().catch((error) => showNotice(`That did not open: ${causeOf(error)}.`));
    stage.request();
    tilting.startAfresh();
    isBrowsing = false;
    followVisibility();
  };
  const camera = new Camera(stage, () => !isBrowsing);
  const book = new Book({ root, views, client, stage, sounds });
  const glass = new Glass({ root, views, client, stage, sounds });
  const restock = (away: readonly Stowable[]): void => {
    choice.restock(catalogueOf(views, away));
    controls.restock();
    fit();
  };
  const controls = new Controls({
    choice,
    client,
    sounds,
    pointers,
    adopt,
    onPageChanged: () => tilting.startAfresh(),
    extras: { toys: [levelButton(tilting, () => sounds.cue('slide'))], workshop: [glass.button] },
    openGallery: () =>
      visit(async () => {
        const { Album, openGallery } = await loadGallery();
        await openGallery({
          album: new Album(store, client, stage.renderer, isTurned),
          sounds,
          restock,
        });
      }),
    openBook: () => visit(() => book.open()),
  });
  root.append(controls.element);
  stage.followHover(surface, choice);
  holdStill(root);
  listenToSensor(tilting, () => !isBrowsing);
  listenToArrows(tilting);
  renewPermission();
  // Now, while the server that the app came from is likely still to be there.
  window.addEventListener('pointerup', () => loadGallery().catch(console.warn), { once: true });

  const fit = (): void => {
    const { clientWidth: width, clientHeight: height } = root;
    const layout = layOut(width, height, controls.counts);
    if (!layout) return;
    const hasTurned = layout.page.turned !== stage.page?.turned;
    if (hasTurned) tilting.turn(layout.page.turned);
    pointers.setPage(layout.page);
    client.keepSending({ do: 'turn', turned: layout.page.turned });
    controls.place(layout.places);
    stage.layout(width, height, layout.page);
    glass.place();
  };
  fit();
  new ResizeObserver(fit).observe(root);

  offerInspection(client, stage);
  const followVisibility = (): void =>
    client.setVisible(document.visibilityState === 'visible' && !isBrowsing && !stage.isLost);
  stage.onLostChange = () => {
    // After a failure the root holds a message, whose button must work.
    root.inert = stage.isLost && !stage.renderer.failure;
    pointers.keepOnly(() => false);
    followVisibility();
  };
  document.addEventListener('visibilitychange', followVisibility);
  stage.onLostChange();
  keepForOffline();
}

const canvas = document.querySelector('canvas') as HTMLCanvasElement;
start(canvas.closest('main') as HTMLElement, canvas).catch((error: unknown) =>
  showFault({
    title: 'Splodge cannot start',
    cause: causeOf(error),
    advice: 'It needs Safari 16.4 or a recent Chrome, Edge or Firefox, with graphics switched on.',
  }),
);
