import { type Art, toSvg } from '@splodge/view';
import type { Box } from '../layout';

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

export function setBox({ style }: HTMLElement, { x, y, width, height }: Box): void {
  Object.assign(style, {
    left: `${x}px`,
    top: `${y}px`,
    width: `${width}px`,
    height: `${height}px`,
  });
}

/** An image and not inline SVG, so that the ids in one plugin's art cannot clash with another's. */
export function setPicture(image: HTMLImageElement, art: Art): void {
  const source = `data:image/svg+xml,${encodeURIComponent(toSvg(art))}`;
  if (image.src !== source) image.src = source;
}

export function pictureOf(art: Art): HTMLImageElement {
  const image = element('img', '');
  image.alt = '';
  setPicture(image, art);
  return image;
}

export function wantsLessMotion(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}
