import { InputError, noSuch } from '@splodge/kernel';
import { lerp } from '@splodge/math';

/** A sticker that is not chosen is one of these, by dice. */
export const FIRST_PICTURES: readonly string[] = ['star', 'heart', 'flower', 'smiley', 'moon'];

// biome-ignore format: a row for each sort
export const PICTURES: readonly string[] = [
  ...FIRST_PICTURES, 'sun', 'cloud', 'rainbow', 'tree', 'tulip', 'toadstool',
  'cat', 'dog', 'rabbit', 'bear', 'panda', 'pig', 'lion', 'frog', 'chick', 'owl', 'penguin',
  'fish', 'whale', 'octopus', 'turtle', 'butterfly', 'ladybird', 'bee', 'snail', 'dinosaur', 'unicorn',
  'apple', 'strawberry', 'banana', 'cherries', 'watermelon', 'ice-cream', 'cake',
  'balloon', 'present', 'crown', 'ball', 'robot', 'snowman',
  'house', 'car', 'bus', 'train', 'boat', 'plane', 'rocket',
];

export const LETTERS: readonly string[] = [...'abcdefghijklmnopqrstuvwxyz0123456789'];

/** Every name that `with` may give. A figure tells its view which by its place here. */
export const SHEET: readonly string[] = [...PICTURES, ...LETTERS];

export function isLetter(name: string | undefined): boolean {
  return name?.length === 1;
}

export function checkName(name: string): void {
  if (!SHEET.includes(name)) throw new InputError(noSuch('sticker', name, SHEET));
}

/** A sticker's radius in cells, at a place on the size slider. */
export function radiusAt(size: number): number {
  return 15 * lerp(0.6, 1.9, size);
}
