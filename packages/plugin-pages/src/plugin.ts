import { definePlugin, field, fromPackage, InputError, Registry } from '@splodge/kernel';
import { paper, SPOTS_ACROSS, SPOTS_DOWN } from '@splodge/plugin-paper';
import * as v from 'valibot';
import manifest from '../package.json';
import type { Drawing, Pages } from './api';
import { DRAWINGS } from './drawings';
import { type Outline, readPath } from './path';
import { printLines } from './print-lines';

/** A bundler defines it for an app that always sends `lines`, and the drawings then stay out of its worker. */
declare const SPLODGE_OMIT_DRAWINGS: true | undefined;

const SPOTS = SPOTS_ACROSS * SPOTS_DOWN;
const MOST_PATHS = 500;
const LONGEST_PATH = 4000;

const PAGE_FIELDS = {
  name: v.optional(field.name),
  lines: v.optional(
    v.pipe(
      v.array(v.pipe(v.string(), v.maxLength(LONGEST_PATH, 'expected a shorter path'))),
      v.maxLength(MOST_PATHS, `expected at most ${MOST_PATHS} paths`),
    ),
  ),
  turned: v.optional(v.boolean(), false),
};

const PIXELS_FAULT = `expected ${SPOTS_ACROSS} × ${SPOTS_DOWN} RGBA pixels in base64`;
const PICTURE_FIELDS = {
  as: v.picklist(['photo', 'lines']),
  pixels: v.pipe(
    v.string(PIXELS_FAULT),
    v.length((16 * SPOTS) / 3, PIXELS_FAULT),
    v.check((text) => !/[^A-Za-z0-9+/]/.test(text), PIXELS_FAULT),
  ),
};

export const pages = definePlugin({
  id: 'pages',
  ...fromPackage(manifest),

  setup(context): Pages {
    const { marks } = context.require(paper);
    const drawings = new Registry<Drawing>('page');
    if (typeof SPLODGE_OMIT_DRAWINGS === 'undefined')
      for (const drawing of DRAWINGS) drawings.add(drawing);

    const outlinesOf = (name?: string, lines?: readonly string[]): Outline[] => {
      if (!name === !lines) throw new InputError('expected either a name or lines', 'name');
      const paths = lines ?? drawings.get(name as string, 'name').lines;
      return paths.map((path, at) => readPath(path, `lines[${at}]`));
    };
    context.command({
      id: 'page',
      fields: PAGE_FIELDS,
      check: ({ name, lines }) => outlinesOf(name, lines),
      run: ({ name, lines, turned }) => printLines(marks, outlinesOf(name, lines), turned),
    });
    context.command({
      id: 'picture',
      fields: PICTURE_FIELDS,
      run({ as, pixels }) {
        const bytes = atob(pixels);
        if (as === 'lines') marks.setLinesUnbroken(false);
        for (let spot = 0; spot < SPOTS; spot++) {
          const byte = (at: number): number => bytes.charCodeAt(4 * spot + at);
          if (as === 'lines') marks.printLine(spot, byte(3) / 255);
          else marks.printPhoto(spot, (byte(3) << 24) | (byte(0) << 16) | (byte(1) << 8) | byte(2));
        }
      },
    });
    return { add: (drawing) => drawings.add(drawing) };
  },
});
