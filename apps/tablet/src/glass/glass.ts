import { isPress, type Point, toPage, toScreen } from '@splodge/host';
import { isOnPage, PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import { ALL_ARROWS, ARROWS } from '../controls/arrows';
import { Button } from '../controls/button';
import { element, pictureOf, setBox } from '../controls/dom';
import type { Thing } from '../grown-ups/put-away';
import { msg, t } from '../language';
import type { Services } from '../services';
import { GLASS, GLASS_ICON } from './art';
import './glass.css';

export const MAGNIFIER: Thing = {
  id: 'magnifying-glass',
  label: msg('Magnifying glass'),
  shelf: 'workshop',
  icon: () => GLASS_ICON,
};

/** Cells. */
const RADIUS = 96;
const KEY_STEP = 16;
/** The ring that a finger can take hold of, in radii of the lens. It overlaps the brass on both sides. */
const [RIM_FROM, RIM_WIDTH] = [0.92, 0.38];
/** CSS px. */
const THINNEST_RIM = 36;

const ontoPage = ({ x, y }: Point): Point => ({
  x: Math.min(PAGE_WIDTH, Math.max(0, x)),
  y: Math.min(PAGE_HEIGHT, Math.max(0, y)),
});

/** The finger that has the glass, and how far from it the glass's middle is, in cells. */
interface Grip extends Point {
  readonly finger: number;
  /** It is on its way from the shelf, and has not reached the page. */
  isArriving: boolean;
}

/** The magnifying glass. Its rim and handle move it, and touches on its lens go through to the page. */
export class Glass {
  /** Takes it out, and puts it away. */
  readonly button = new Button('item toggle', t(MAGNIFIER.label), GLASS_ICON, (event) =>
    this.toggle(event),
  );
  private readonly rim = element('span', 'rim');
  private readonly element = element(
    'button',
    'glass',
    pictureOf(GLASS),
    this.rim,
    element('span', 'handle'),
  );
  private at: Point | undefined;
  private grip: Grip | undefined;

  constructor(private readonly services: Services) {
    this.element.setAttribute('aria-label', t('Move the magnifying glass'));
    this.element.ariaKeyShortcuts = ALL_ARROWS;
    this.element.addEventListener('pointerdown', (event) => this.take(event));
    this.element.addEventListener('keydown', (event) => this.nudge(event));
    window.addEventListener('pointermove', (event) => this.follow(event));
    for (const type of ['pointerup', 'pointercancel'] as const) {
      window.addEventListener(type, (event) => this.letGo(event));
    }
    // Before the controls, so that it never covers one.
    services.root.append(this.element);
    this.moveTo(undefined);
  }

  /** Call it when the page has moved on the screen. */
  place(): void {
    const { page } = this.services.display;
    if (!page || !this.at) return;
    const { x, y } = toScreen(page, this.at.x, this.at.y);
    const reach = RADIUS * page.scale;
    setBox(this.element, { x: x - reach, y: y - reach, width: 2 * reach, height: 2 * reach });
    const [inner, outer] = [
      RIM_FROM * reach,
      RIM_FROM * reach + Math.max(THINNEST_RIM, RIM_WIDTH * reach),
    ];
    const circle = (radius: number): string =>
      `M${outer - radius} ${outer}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;
    this.rim.style.inset = `${reach - outer}px`;
    this.rim.style.clipPath = `path(evenodd, '${circle(outer)}${circle(inner)}')`;
  }

  private toggle(event?: PointerEvent): void {
    const isOut = this.at !== undefined;
    this.services.sounds.cue(isOut ? 'shelf' : 'chime', 2);
    this.moveTo(isOut ? undefined : { x: PAGE_WIDTH / 2, y: PAGE_HEIGHT / 2 });
    this.grip =
      event && !isOut ? { finger: event.pointerId, x: 0, y: 0, isArriving: true } : undefined;
  }

  private take(event: PointerEvent): void {
    const finger = this.cellUnder(event);
    if (!finger || !this.at || !isPress(event)) return;
    this.services.sounds.cue('pick');
    const [x, y] = [this.at.x - finger.x, this.at.y - finger.y];
    this.grip = { finger: event.pointerId, x, y, isArriving: false };
  }

  private follow(event: PointerEvent): void {
    const { grip } = this;
    const finger = this.cellUnder(event);
    if (!finger || grip?.finger !== event.pointerId) return;
    grip.isArriving &&= !isOnPage(finger.x, finger.y);
    if (!grip.isArriving) this.moveTo(ontoPage({ x: finger.x + grip.x, y: finger.y + grip.y }));
  }

  /** Like anything else, it is put away by dragging it to the controls. */
  private letGo({ pointerId, type, clientX, clientY }: PointerEvent): void {
    const { grip } = this;
    if (grip?.finger !== pointerId) return;
    this.grip = undefined;
    const isOverShelf = document.elementFromPoint(clientX, clientY)?.closest('.tray');
    if (type === 'pointerup' && !grip.isArriving && isOverShelf) this.toggle();
  }

  private nudge(event: KeyboardEvent): void {
    const { page } = this.services.display;
    const way = ARROWS.get(event.key);
    if (!way || !page || !this.at) return;
    // Otherwise the key would tip the page too.
    event.stopPropagation();
    event.preventDefault();
    const { x, y } = toScreen(page, this.at.x, this.at.y);
    const step = KEY_STEP * page.scale;
    this.moveTo(ontoPage(toPage(page, x + step * way.x, y + step * way.y)));
  }

  private cellUnder({ clientX, clientY }: PointerEvent): Point | undefined {
    const { page } = this.services.display;
    return page && toPage(page, clientX, clientY);
  }

  private moveTo(at: Point | undefined): void {
    const { client, display, views } = this.services;
    if (Boolean(at) !== Boolean(this.at)) {
      const overlays = at ? views.flatMap((view) => view.overlays ?? []) : [];
      client.watch(overlays.flatMap(({ layers }) => layers));
    }
    this.at = at;
    this.element.hidden = !at;
    this.button.setChosen(Boolean(at));
    this.place();
    display.magnify(at && { ...at, radius: RADIUS });
  }
}
