import { type Art, toSvg } from '@splodge/view';
import { SaxesParser } from 'saxes';

/** What a template string leaves where a value was missing, or where a picture was put for its body. */
const STRAY_VALUE = /NaN|undefined|\[object Object\]/;

/** Why a browser could not draw this picture as it was meant, if there is a reason. */
export function findSvgFault(picture: Art): string | undefined {
  if (!Array.isArray(picture?.box) || typeof picture.body !== 'string')
    return 'it is not a picture; make one with art(box, body)';
  const { box, body } = picture;
  if (!(box.length === 4 && box.every(Number.isFinite) && box[2] > 0 && box[3] > 0))
    return `its box is [${box.join(', ')}]; give left, top, and a width and height above 0`;

  const svg = toSvg(picture);
  const bodyStart = svg.indexOf('>') + 1;
  const before = (end: number): string =>
    `\`${body.slice(0, end).replace(/\s+/g, ' ').slice(-60)}\``;
  const parser = new SaxesParser({ xmlns: true, position: false });
  try {
    parser.write(svg).close();
  } catch (error) {
    const end = parser.position - bodyStart;
    const cause = (error as Error).message.replace(/\.$/, '');
    return end > body.length
      ? `a tag, a quote or an entity is left open in ${before(end)}`
      : `${cause}, at the end of ${before(end)}`;
  }
  const stray = STRAY_VALUE.exec(body);
  return stray
    ? `it has ${stray[0]} in it, in ${before(stray.index + stray[0].length)}`
    : undefined;
}
