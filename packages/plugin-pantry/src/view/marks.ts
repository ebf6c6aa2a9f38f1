import { tones } from '@splodge/view';

// Small pieces of SVG for labels and foods.

/** A filled path with an outline in a darker tone of its own colour. */
export function shape(path: string, colour: string, outline = 0.7): string {
  return `<path d="${path}" fill="${colour}" stroke="${tones(colour).outline}" stroke-width="${outline}"/>`;
}

export function dot(x: number, y: number, radius: number, colour: string): string {
  return `<circle cx="${x}" cy="${y}" r="${radius}" fill="${colour}" stroke="${tones(colour).outline}" stroke-width=".6"/>`;
}

export function stroke(path: string, colour: string, width = 0.8): string {
  return `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;
}

export function glint(path: string, width = 1): string {
  return `<g opacity=".75">${stroke(path, '#fff', width)}</g>`;
}
