import { type Art, art, artFor, lazyArt, type TrayChoice } from '@splodge/view';
import { FIRST_PICTURES, isLetter } from '../../sheet';
import { BOX, STICKERS } from '../art';
import { letterBody } from './letters';

const loadBodies = async () => (await import('./sheet')).BODIES;

const pictureArt = artFor(
  (name: string) =>
    STICKERS[FIRST_PICTURES.indexOf(name)] ?? lazyArt(BOX, async () => (await loadBodies())[name]),
);
/** By the letter and then its colour, as in `a#ff8800`. */
const letterArt = artFor((key: string) => art(BOX, letterBody(key[0], key.slice(1))));

/** Only a letter takes the colour. */
export function stickerArt(name: string, colour: string): Art {
  return isLetter(name) ? letterArt(name + colour) : pictureArt(name);
}

export async function loadPictureTray(names: readonly string[]): Promise<TrayChoice[]> {
  const bodies = await loadBodies();
  return names.map((name) => {
    const picture = name in bodies ? art(BOX, bodies[name]) : pictureArt(name);
    const label = `${name[0].toUpperCase()}${name.slice(1).replace('-', ' ')} sticker`;
    return { with: name, label, icon: () => picture };
  });
}

export function letterTray(names: readonly string[]): TrayChoice[] {
  return names.map((name) => ({
    with: name,
    label: `${name >= 'a' ? 'Letter' : 'Number'} ${name.toUpperCase()}`,
    icon: (colour) => stickerArt(name, colour),
  }));
}
