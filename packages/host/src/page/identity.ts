import { Hasher, type World } from '@splodge/kernel';
import { FlatList } from '../frames/flat-list';
import type { Attachments, FigureSummary, PageSnapshot } from './snapshot';

/** How the gallery tells a new picture from one that it has, or from a later version of one. */
export interface PageIdentity {
  /** Names the picture. It stays the same however much the picture is carried on. */
  readonly id: string;
  /** A hash of all that is on the page. Unlike the world's hash, it ignores the clock and the dice. */
  readonly fingerprint: string;
}

const ID_FILE = 'id.txt';
const LONGEST_ID = 64;

export function newPictureId(): string {
  // `randomUUID` needs a secure context.
  return crypto.getRandomValues(new Uint32Array(3)).join('-');
}

/** A page from a scene, or from a release that gave no ids, has ''. */
export function pictureIdOf(attachments: Attachments = {}): string {
  return new TextDecoder().decode(attachments[ID_FILE]?.subarray(0, LONGEST_ID));
}

export function withPictureId(attachments: Attachments = {}, id = newPictureId()): Attachments {
  return { ...attachments, [ID_FILE]: new TextEncoder().encode(id) };
}

export function summariseFigures(world: World): FigureSummary {
  const list = new FlatList();
  list.refill(world);
  const numbers = list.all;
  return { count: numbers.length, hash: new Hasher().add(list.figures).add(numbers).digest() };
}

/** It reads every tile that is not blank, so keep it out of the world's loop. */
export function identify({ parts, figures, attachments }: PageSnapshot): PageIdentity {
  const hasher = new Hasher().add(figures?.hash);
  for (const id of Object.keys(parts).sort()) {
    for (const name of Object.keys(parts[id].layers).sort()) {
      for (const [at, tile] of parts[id].layers[name].tiles.entries()) {
        if (tile) hasher.add(at).add(tile);
      }
    }
  }
  return { id: pictureIdOf(attachments), fingerprint: hasher.digest() };
}
