import { listenToPointers, type Point, Pointers, toPage } from '@splodge/host';
import { DEFAULT_SIZE, isOnPage } from '@splodge/kernel';
import type { Bench } from '../bench';
import type { Shelves } from '../shelves';
import type { Viewport } from './viewport';

/** Positions are rounded, which is precise enough for any pointer and keeps a recording short. */
const rounded = (value?: number): number | undefined => value && Number(value.toFixed(3));

/** The pointer on the viewport: it plays, points, pins, zooms and pans. */
export class PointerControl {
  /** The last point of the page that it was over. */
  at: Point | undefined;
  onPin: (at: Point) => void = () => {};
  private readonly pointers: Pointers;

  constructor(
    bench: Bench,
    private readonly viewport: Viewport,
    private readonly shelves: Shelves,
  ) {
    const { element, camera } = viewport;
    this.pointers = new Pointers({
      touch({ wholePage: _, ...touch }) {
        const [x, y, time] = [touch.x, touch.y, touch.time].map(rounded);
        bench.send({ do: 'touch', ...touch, x, y, time });
      },
      // A palm's mark stays: it was played, so it is in the recording.
      retract() {},
    });
    element.addEventListener('pointerdown', (event) => {
      const { left, top } = element.getBoundingClientRect();
      const { box } = viewport;
      this.pointers.setPage({ ...box, x: box.x + left, y: box.y + top });
      const at = this.follow(event);
      if (!at || event.button === 1) return;
      const { click, holding } = shelves.hand;
      if (event.button === 2 || !(click || holding)) this.onPin(at);
      else if (click) bench.send(click(Math.floor(at.x), Math.floor(at.y)));
    });
    listenToPointers(element, this.pointers, () => shelves.hand.holding);
    element.addEventListener('contextmenu', (event) => event.preventDefault());
    element.addEventListener('pointerup', (event) => this.follow(event));
    element.addEventListener('pointermove', (event) => {
      const { scale } = viewport.box;
      if (event.buttons === 4) camera.pan(-event.movementX / scale, -event.movementY / scale);
      this.follow(event);
    });
    element.addEventListener('pointerleave', () => {
      viewport.hovering = undefined;
    });
    element.addEventListener('wheel', (event) => {
      event.preventDefault();
      this.pointers.keepOnly(() => false);
      camera.zoomAt(viewport.box, event.offsetX, event.offsetY, Math.exp(-event.deltaY / 500));
    });
  }

  private follow(event: PointerEvent): Point | undefined {
    const { viewport } = this;
    const { left, top } = viewport.element.getBoundingClientRect();
    const at = toPage(viewport.box, event.clientX - left, event.clientY - top);
    const { holding } = this.shelves.hand;
    const still = { vx: 0, vy: 0, down: false, age: 0, pose: 0 };
    const plain = { size: DEFAULT_SIZE, with: '', colour: '' };
    const isInTheAir = event.buttons === 0 && event.pointerType !== 'touch';
    viewport.hovering =
      holding && isInTheAir ? { ...plain, ...holding, ...at, ...still } : undefined;
    if (!isOnPage(at.x, at.y)) return undefined;
    this.at = at;
    return at;
  }
}
