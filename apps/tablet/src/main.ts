import { listenToPointers, Pointers } from '@splodge/host';
import { views } from '@splodge/preset/view';
import { Access } from './access';
import { Book } from './book/book';
import { lastChild } from './children/children';
import { Sharing } from './children/sharing';
import { Turns } from './children/turns';
import { Choice, catalogueOf, type Stowable } from './choice';
import { Controls } from './controls/controls';
import { LEVEL, levelButton } from './controls/level';
import { filterPresses } from './controls/press-filter';
import { hearRunningOut } from './controls/running-out';
import { Creations } from './creations';
import { Display } from './display';
import { StillRecorder } from './film/still-recorder';
import { Glass, MAGNIFIER } from './glass/glass';
import { putAway } from './grown-ups/put-away';
import { offerInspection } from './inspect';
import { Invitation } from './invitation';
import { t } from './language';
import { followLanguage } from './language/follow';
import { layOut } from './layout';
import { causeOf, showFault, showNotice } from './messages';
import { keepForOffline } from './offline';
import { startSimulation } from './simulation';
import { createSounds } from './sounds';
import { Stores } from './storage/stores';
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

/** Loads the gallery, the film player and the grown-ups' room, which the first stroke does not need. */
const loadGallery = () => import('./gallery');

async function start(root: HTMLElement, canvas: HTMLCanvasElement): Promise<void> {
  await followLanguage(views);
  window.addEventListener('languagechange', () => followLanguage(views));
  canvas.ariaLabel = t('The page');
  const surface = canvas.parentElement as HTMLElement;
  const stores = new Stores(lastChild(), showTrouble);
  const sounds = createSounds(views);
  // No frame comes until the world is visible, and by then there is a display and there are controls.
  const supervisor = startSimulation(stores, {
    onFrame(frame) {
      display.apply(frame);
      sounds.speaker.play(frame.sounds);
      book.hear(frame);
      creations.hear(frame);
      access.hear(frame);
      invitation.follow().catch(console.warn);
      hearRunningOut(frame, display.page, () => choice.item && choice.iconOf(choice.item));
    },
    // Such as one of her doodles, from its peg, when no more can be awake.
    onRefused(reason) {
      console.warn(reason);
      sounds.cue('nothing');
    },
    // A replayed journal or a restart tells of its undos while the page opens, before there are controls.
    onUndos: (count, redos) => opening.then(() => controls.setUndos(count, redos)),
    onReplaced: () => followPage(),
    onStillWanted: (keep) => stillRecorder.takeNext(keep),
  });
  const { client } = supervisor;
  const tilting = new Tilting((command) => client.send(command));
  const invitation = new Invitation(client, () => {
    sounds.cue('page');
    controls.showFiled();
  });
  /** Another page may be in hand. */
  const followPage = (): void => {
    tilting.startAfresh();
    invitation.check().catch(console.warn);
  };
  const display = await Display.open(canvas, views, client);
  const turns = new Turns(supervisor, stores, () => root.clientHeight > root.clientWidth);
  const opening = turns.begin();
  await opening;
  followPage();

  const choice = new Choice(catalogueOf(views, putAway()));
  const isTurned = (): boolean => display.page?.turned ?? false;
  const pointers = new Pointers(invitation);
  pointers.refract = (cell) => display.cellSeenAt(cell);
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
    await room().catch((error) =>
      showNotice(t('That did not open: {cause}.', { cause: causeOf(error) })),
    );
    display.request();
    followPage();
    isBrowsing = false;
    followVisibility();
    sharing.follow();
  };
  const stillRecorder = new StillRecorder(display, () => !isBrowsing);
  const book = new Book({ root, views, client, display, sounds });
  const glass = new Glass({ root, views, client, display, sounds });
  const access = new Access({ root, views, client, display, sounds, choice, pointers });
  const creations = new Creations(
    client,
    () => turns.child,
    (buttons) => controls.setCreations(buttons),
  );
  const restock = (away: readonly Stowable[]): void => {
    choice.restock(catalogueOf(views, away));
    controls.restock();
    creations.restock().catch(console.warn);
    fit();
  };
  const sharing = new Sharing({
    root,
    client,
    display,
    sounds,
    turns,
    pointers,
    visit,
    onChange() {
      book.showNews();
      restock(putAway());
      followVisibility();
    },
  });
  const controls = new Controls({
    choice,
    client,
    sounds,
    pointers,
    adopt,
    views,
    isTurned,
    onPageChanged: () => tilting.startAfresh(),
    extras: new Map([
      [LEVEL, levelButton(tilting, () => sounds.cue('slide'))],
      [MAGNIFIER, glass.button],
    ]),
    openGallery: () =>
      visit(async () => {
        const { Albums, openGallery } = await loadGallery();
        await openGallery({
          albums: new Albums(turns, client, display.renderer, isTurned),
          sounds,
          views,
          restock,
        });
      }),
    openBook: () => visit(() => book.open()),
    pegs: () => sharing.buttons,
  });
  root.append(controls.element);
  creations.restock().catch(console.warn);
  display.followHover(surface, choice);
  holdStill(root);
  listenToSensor(tilting, () => !isBrowsing);
  listenToArrows(tilting);
  renewPermission();
  // Fetched early, while the server that the app came from is likely still to be there.
  const fetchTheRest = () => Promise.all([loadGallery(), controls.loadTrays()]).catch(console.warn);
  window.addEventListener('pointerup', fetchTheRest, { once: true });

  const fit = (): void => {
    const { clientWidth: width, clientHeight: height } = root;
    const layout = layOut(width, height, controls.counts);
    if (!layout) return;
    const hasTurned = layout.page.turned !== display.page?.turned;
    if (hasTurned) tilting.turn(layout.page.turned);
    pointers.setPage(layout.page);
    client.keepSending({ do: 'turn', turned: layout.page.turned });
    controls.place(layout);
    display.layout(width, height, layout.page);
    glass.place();
    access.place();
  };
  fit();
  new ResizeObserver(fit).observe(root);

  offerInspection(client, display);
  const followVisibility = (): void =>
    client.setVisible(document.visibilityState === 'visible' && !isBrowsing && !display.isLost);
  display.onLostChange = () => {
    // After a failure the root holds a message, whose button must work.
    root.inert = display.isLost && !display.renderer.failure;
    pointers.keepOnly(() => false);
    followVisibility();
  };
  document.addEventListener('visibilitychange', followVisibility);
  display.onLostChange();
  keepForOffline();
}

const canvas = document.querySelector('canvas') as HTMLCanvasElement;
start(canvas.closest('main') as HTMLElement, canvas).catch((error: unknown) =>
  showFault({
    title: t('Splodge cannot start'),
    cause: causeOf(error),
    advice: t(
      'It needs Safari 16.4 or a recent Chrome, Edge or Firefox, with graphics switched on.',
    ),
  }),
);
