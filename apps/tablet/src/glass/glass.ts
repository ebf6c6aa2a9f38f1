import { levelArt } from '../art/level';
import { Button } from '../controls/button';
import type { Parts } from '../parts';

export class Glass {
  readonly button = new Button('item', 'Magnifying glass', levelArt(0, 0), () => {});

  constructor(readonly parts: Parts) {}

  place(): void {}
}
