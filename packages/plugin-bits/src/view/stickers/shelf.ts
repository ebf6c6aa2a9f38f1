import { art, artFor, fitted, type ShelfItem } from '@splodge/view';
import { BOX, STICKER_ICON } from '../art';
import { letterTray, loadPictureTray, stickerArt } from '.';
import { COVERS } from './covers';

const STICKERS = { shelf: 'crafts', tool: 'sticker', sized: true, draggable: true } as const;

/** A sheet of pictures. It gives the first until another is chosen. */
function pictures(
  id: string,
  label: string,
  order: number,
  list: string,
  cover?: string,
): ShelfItem {
  const names = list.split(' ');
  const icon = cover ? art(BOX, cover) : STICKER_ICON;
  const tray = () => loadPictureTray(names);
  return { ...STICKERS, id, label, order, with: names[0], tray, icon: () => icon };
}

/** A sheet of letters or numbers, with the three on its `front` as its icon. */
function letters(id: string, label: string, order: number, list: string, front: string): ShelfItem {
  const icon = artFor((colour: string) => {
    const [a, b, c] = [...front].map((name) => stickerArt(name, colour));
    return art(
      [-20, -20, 40, 40],
      fitted(a, 0, -8.5, 26, -6) + fitted(b, -9, 9, 24, -8) + fitted(c, 9, 9, 24, 8),
    );
  });
  const tray = letterTray([...list]);
  return { ...STICKERS, id, label, order, with: list[0], tray, coloured: true, icon };
}

// biome-ignore format: a table
export const SHEETS: readonly ShelfItem[] = [
  { ...pictures('sticker', 'Stickers', 40, 'star heart flower smiley moon sun cloud rainbow tree tulip toadstool frog butterfly ladybird bee snail'), sets: ['little'] },
  pictures('animal-stickers', 'Animal stickers', 41, 'cat dog rabbit bear panda pig lion chick owl penguin fish whale octopus turtle dinosaur unicorn', COVERS.cat),
  pictures('party-stickers', 'Party stickers', 42, 'cake ice-cream apple strawberry banana cherries watermelon balloon present crown ball robot snowman', COVERS.cake),
  pictures('travel-stickers', 'Travel stickers', 43, 'rocket plane boat train bus car house', COVERS.rocket),
  letters('letters', 'Letters A to M', 44, 'abcdefghijklm', 'abc'),
  letters('more-letters', 'Letters N to Z', 45, 'nopqrstuvwxyz', 'xyz'),
  letters('numbers', 'Numbers', 46, '1234567890', '123'),
];
