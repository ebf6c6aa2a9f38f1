import type { Client } from '@splodge/host';
import { CREATED, type Creation, PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import { Hasher } from '@splodge/math';
import { art, type Frame } from '@splodge/view';
import { Button } from './controls/button';
import { t } from './language';
import { keepCreation, listCreations, type StoredCreation } from './storage/creations';

/** Pixels along the side of a button's picture. */
const ICON = 160;
/** Milliseconds within which a second press is a double tap. */
const DOUBLE_TAP = 600;

function iconOf({ width, height, bytes }: Creation['image']): string {
  const [whole, small] = [document.createElement('canvas'), document.createElement('canvas')];
  Object.assign(whole, { width, height });
  Object.assign(small, { width: ICON, height: ICON });
  whole
    .getContext('2d')
    ?.putImageData(new ImageData(new Uint8ClampedArray(bytes), width, height), 0, 0);
  const [across, down] = [width, height].map((side) => (ICON * side) / Math.max(width, height));
  small.getContext('2d')?.drawImage(whole, (ICON - across) / 2, (ICON - down) / 2, across, down);
  return small.toDataURL();
}

/** Keeps what the child has made, and gives each a button that brings it to the page in hand. */
export class Creations {
  private pressedAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly client: Client,
    private readonly childInHand: () => string,
    private readonly show: (buttons: readonly Button[]) => void,
  ) {}

  hear({ events }: Frame): void {
    for (const { event, id } of events ?? [])
      if (event === CREATED) this.keep(id).catch(console.warn);
  }

  /** Shows what is in the store now. */
  async restock(): Promise<void> {
    const child = this.childInHand();
    // If the store cannot be read, the last child's doodles must still leave the shelf.
    const all = await listCreations(child).catch(() => []);
    if (child !== this.childInHand()) return;
    this.show(
      all.map((creation, at) =>
        this.buttonFor(creation, t('My doodle {place, number}', { place: all.length - at })),
      ),
    );
  }

  private async keep(id: string): Promise<void> {
    const child = this.childInHand();
    const creation = await this.client.ask('creation', id);
    if (!creation) return;
    const { kind, fields, image } = creation;
    const name = new Hasher().add(image.bytes).digest();
    await keepCreation(child, { name, kind, fields, icon: iconOf(image), keptAt: Date.now() });
    await this.restock();
  }

  private buttonFor({ kind, fields, icon }: StoredCreation, label: string): Button {
    const picture = art([0, 0, 48, 48], `<image href="${icon}" width="48" height="48"/>`);
    return new Button('item', label, picture, () => {
      if (performance.now() - this.pressedAt < DOUBLE_TAP) return;
      this.pressedAt = performance.now();
      const [x, y] = [PAGE_WIDTH, PAGE_HEIGHT].map((side) => side * (0.35 + 0.3 * Math.random()));
      this.client.sendUndoable({ do: 'place', kind, x, y, ...fields });
    });
  }
}
