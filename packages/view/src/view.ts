import type { Command, Figure, Pose } from '@splodge/kernel';
import type { Art } from './art';
import type { Card } from './card';
import type { ToolPose } from './frame';
import type { Overlay } from './overlay';
import type { Band, Painter, Shaded } from './painter';
import type { Voice } from './voice';
import type { Words } from './words';

export const SHELVES = [
  'paints',
  'crafts',
  'kitchen',
  'treats',
  'drinks',
  'science',
  'toys',
  'animals',
  'workshop',
] as const;
export type Shelf = (typeof SHELVES)[number];

/** The smaller sets of things that a grown-up can choose: for little ones, and for an art lesson. */
export type PlaySet = 'little' | 'art';

/** One of the choices in a shelf item's tray, such as the shape of a stamp. */
export interface TrayChoice {
  /** It becomes the gesture's `with`. */
  readonly with: string;
  /** Its accessible name. */
  readonly label: string;
  icon(colour: string): Art;
}

/** One thing that a child can pick. */
export interface ShelfItem {
  readonly id: string;
  /** Its accessible name. */
  readonly label: string;
  /** 'always' stays on the table, and cannot be put away. */
  readonly shelf: Shelf | 'always';
  /** Lower comes first. The app opens with the first item of the first shelf in hand. */
  readonly order: number;
  /** It stands on the table, one tap away, if there is room. Lower gets a place sooner. */
  readonly handy?: number;
  /** The id of an item that is much the same. While that is on offer, this one is in its tray. */
  readonly behind?: string;
  /** The sets that it is in. All that is on the paints and crafts shelves is in 'art' anyway. */
  readonly sets?: readonly PlaySet[];
  /** Its picture on the button, given the chosen `#rrggbb`. Any box will do: it is fitted. */
  icon(colour: string): Art;
  /** The jar or packet that is tipped at the finger, if its icon shows the stuff itself. */
  readonly vessel?: Art;
  /** The tool that a finger then holds, and the material in it. */
  readonly tool: string;
  readonly with?: string;
  /**
   * Picking it also opens a tray of these, and the item's own `with` holds until one is chosen. Up to 18
   * show at once, and more have arrows. A function is not called before the child's first touch.
   */
  readonly tray?: readonly TrayChoice[] | (() => Promise<readonly TrayChoice[]>);
  /** Whether the colour and the size slider mean anything to it. */
  readonly coloured?: boolean;
  readonly sized?: boolean;
  /** Its colour is clear, as watercolour is, and so hardly shows on dark paper. */
  readonly clear?: boolean;
  /** It comes clean, and takes a colour only if one is picked while it is in hand. */
  readonly dips?: boolean;
  /** It can be dragged from the shelf straight onto the page. */
  readonly draggable?: boolean;
  /** It acts on the whole page, so the app saves a copy to the gallery as a finger comes down with it. */
  readonly wholePage?: boolean;
  /** A resting palm may use it as a finger does. Any other item ignores a palm. */
  readonly takesPalm?: boolean;
  /** A pen's eraser end uses it, whatever is in hand. */
  readonly onEraserEnd?: boolean;
  /** It makes a flame, so it leaves the shelf when a grown-up puts fire away. */
  readonly fire?: boolean;
}

/** The choices in an item's tray, or none if it has no tray. */
export async function loadTray({ tray = [] }: ShelfItem): Promise<readonly TrayChoice[]> {
  return typeof tray === 'function' ? tray() : tray;
}

/** A button on a shelf that sends one command. It acts on the whole page, so the app saves a copy first. */
export interface ShelfButton
  extends Pick<ShelfItem, 'id' | 'label' | 'order' | 'icon' | 'fire' | 'sets'> {
  readonly shelf: Shelf;
  readonly command: Command;
  /** It cannot spoil the picture, so no copy is saved first. */
  readonly harmless?: boolean;
}

export interface Swatch {
  /** `#rrggbb`. */
  readonly colour: string;
  readonly label: string;
  /** An SVG path within 10 of (0, 0). It is shown on the pan, for a child who cannot tell it by its colour. */
  readonly shape?: string;
  /** Where room is short, the highest ranks leave the table for a tray first. The default is 0. */
  readonly rank?: number;
  /** The swatches of a group leave the table together. */
  readonly group?: string;
  /** The mixing dish has a tube of it. */
  readonly primary?: boolean;
}

/** Some of one `#rrggbb` colour, in any unit. */
export interface Helping {
  readonly colour: string;
  readonly amount: number;
}

export type ColourMixer = (helpings: readonly Helping[]) => string;

export interface FigureView<F extends string = string> {
  readonly figure: Figure<F>;
  /**
   * It has a right way up, so on a turned sheet it is turned upright about its pose's `x` and `y`, or
   * else the page's middle. It then reads directions on the page through `seenWay` and `seenAngle`.
   */
  readonly upright?: boolean;
  /** `pose` and `extra` are reused after the call. */
  draw(painter: Painter, pose: Pose<F>, extra: Float32Array): void;
}

/** Pairs a figure with the function that draws it, and infers the type of its pose. */
export function figureView<F extends string>(
  figure: Figure<F>,
  draw: FigureView<F>['draw'],
): FigureView {
  return { figure, draw };
}

/** A `figureView` that is `upright`. */
export function uprightView<F extends string>(
  figure: Figure<F>,
  draw: FigureView<F>['draw'],
): FigureView {
  return { figure, draw, upright: true };
}

/** `item` is the shelf item with this tool and material or, failing that, with this tool and a tray. */
export type ToolView = (painter: Painter, pose: ToolPose, item?: ShelfItem) => void;

/**
 * A shader over the whole page. Its GLSL ES 3.00 defines `vec4 shade(vec2 cell)` and returns
 * premultiplied colour. It is given `uniform float uPixel` (cells across one pixel), `uniform float
 * uTime`, and a smoothly filtered `sampler2DArray` for each of its pictures.
 */
export interface Surface {
  readonly id: string;
  /** It lies under all else in this band. */
  readonly band: Band;
  /** Among the surfaces of one band, lower lies beneath, and ties go by id. The default is 0. */
  readonly order?: number;
  readonly glsl: string;
  /** For each sampler's name, the id of its picture. */
  readonly pictures: Readonly<Record<string, string>>;
  /** How many cells away a pixel may read its pictures. Only this margin round a change is redrawn. */
  readonly reach: number;
  /** It reads `uTime`, so all of it is redrawn in every frame that changes one of its pictures. */
  readonly animated?: boolean;
  /** It shows nothing while its pictures are all zeroes, so until then it is neither shaded nor drawn. */
  readonly sparse?: boolean;
  /** Only its alpha is used: by that much, the paper shows again over all that is drawn in lower bands. */
  readonly showsPaper?: boolean;
}

/** A paper or a printed page that New page offers. */
export interface Start {
  /** Its accessible name. */
  readonly label: string;
  /** Lower comes first. Papers are 0 and pages 10. */
  readonly order: number;
  readonly icon: Art;
  /** A `clear` thing in hand is then swapped for one that covers. */
  readonly isDark?: boolean;
  /** It is sent to a blank page, which lies a quarter turn clockwise in an upright window. */
  command(isTurned: boolean): Command;
}

/** One language's catalogue: for each English label, its translation. An empty one stays English. */
export type Translations = Readonly<Record<string, string>>;

/** A plugin's look and sound: what its `./view` entry exports. */
export interface View {
  /** The plugin's id. */
  readonly id: string;
  readonly shelf?: readonly ShelfItem[];
  readonly buttons?: readonly ShelfButton[];
  /** What New page offers. It is not called before the child's first touch. */
  readonly starts?: () => Promise<readonly Start[]>;
  readonly swatches?: readonly Swatch[];
  /** How colours mix in the app's dish. Without it there is no dish. */
  readonly mixColours?: ColourMixer;
  readonly figures?: readonly FigureView[];
  /** By tool id. */
  readonly tools?: Readonly<Record<string, ToolView>>;
  readonly surfaces?: readonly Surface[];
  /** Every shader that it gives to `painter.shaded`, so that each is compiled before it is first seen. */
  readonly shaders?: readonly Shaded[];
  /** What the magnifying glass shows. */
  readonly overlays?: readonly Overlay[];
  /** Its cards for the book of discoveries. A function is called only once the book needs them. */
  readonly cards?: readonly Card[] | (() => Promise<readonly Card[]>);
  /** By the name that the plugin gives to `sound`. */
  readonly voices?: Readonly<Record<string, Voice>>;
  /**
   * Imports the catalogue for a language, such as `de`. It is called only for the language in use, and
   * never for English. If it rejects or gives nothing, the view's labels stay English.
   */
  readonly translations?: (
    language: string,
  ) => Promise<{ readonly default: Translations }> | undefined;
  /** What a screen reader says of its things and its events. */
  readonly words?: Words;
}
