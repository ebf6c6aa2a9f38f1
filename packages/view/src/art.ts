/** A vector picture. The renderer turns it into a texture once, so moving parts are separate pictures. */
export interface Art {
  /** The box round it in cells: left, top, width, height. (0, 0) is where it is placed and turned. */
  readonly box: readonly [number, number, number, number];
  /** The inside of an `<svg>` element, in the same units. */
  readonly body: string;
  /** Fetches the real `body`. See `lazyArt`. */
  readonly loadBody?: () => Promise<string>;
}

export function art(box: Art['box'], body: string): Art {
  return { box, body };
}

/** A picture for a `Painter`, which is downloaded when it is first painted. It is blank as an icon. */
export function lazyArt(box: Art['box'], loadBody: () => Promise<string>): Art {
  return { box, body: '', loadBody };
}

/** A whole SVG document that shows the picture. */
export function toSvg({ box, body }: Art, pixelsPerCell = 1): string {
  const size = `width="${box[2] * pixelsPerCell}" height="${box[3] * pixelsPerCell}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box.join(' ')}" ${size} stroke-linejoin="round" stroke-linecap="round">${body}</svg>`;
}

/** Makes a picture once for each key, such as a colour, so that the renderer can keep its texture. */
export function artFor<Key>(draw: (key: Key) => Art): (key: Key) => Art {
  const made = new Map<Key, Art>();
  return (key) => {
    const picture = made.get(key) ?? draw(key);
    made.set(key, picture);
    return picture;
  };
}
