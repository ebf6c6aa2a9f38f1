import type { Disc, Frame, ToolPose } from '@splodge/view';
import type { Layout } from './layout';

export interface Renderer {
  /**
   * Takes in a frame. Give it every frame, once and in order, whether or not each is drawn. The frame's
   * arrays become its own, and it may empty them.
   */
  apply(frame: Frame): void;
  /** The tool that follows a mouse or a pen in the air. */
  hover(pose: ToolPose | undefined): void;
  /** Lays a magnifying glass on the page. Overlays show in it, given frames that carry their layers. */
  magnify(glass: Disc | undefined): void;
  /** Sets the canvas's pixels. Its CSS size is the caller's to keep at the window's. */
  layout(layout: Layout): void;
  /** Draws if anything has changed, and says whether it did. */
  draw(): boolean;
  /** Resolves when all the art and shaders that have been needed so far have loaded. */
  ready(): Promise<void>;
  /**
   * A PNG of the page as it is now, unturned, with no table and no tools. With `willBeTurned`, things
   * stand so that they are upright once the picture is given a quarter turn clockwise. It rejects
   * rather than give a blank picture.
   */
  capture(width: number, willBeTurned?: boolean): Promise<Blob>;
  reducedMotion: boolean;
  /** Called when it wants a `draw` for a reason of its own, and when it loses or regains the page. */
  onChange?: () => void;
  readonly framesDrawn: number;
  /** All that it has been given is on the screen, at full sharpness. */
  readonly isSettled: boolean;
  /** Some art or shader has not loaded yet, so a thing may be drawn with parts missing. */
  readonly isLoading: boolean;
  /** The canvas that it draws on now. See `replacesCanvas`. */
  readonly canvas: HTMLCanvasElement;
  /** False while the WebGL context is lost, and after a `failure`. Take no input then: it would be unseen. */
  readonly canShowPage: boolean;
  /** Why it will never show the page: the driver rejects the paper's shader, or WebGL has gone for good. */
  readonly failure: Error | undefined;
  /** The first shader that the driver rejected. What that shader draws is left out. */
  readonly shaderError: Error | undefined;
  dispose(): void;
}

export interface RendererOptions {
  /** Never trade sharpness for speed, as for a screenshot. */
  readonly alwaysSharp?: boolean;
  /**
   * If the browser does not restore a lost context, put a copy of the canvas in its place and draw on
   * that. Listeners are not copied, so add them to the canvas's parent.
   */
  readonly replacesCanvas?: boolean;
  /** Is handed the buffer of each whole patch's `bytes` that is no longer needed, as for `Client.recycle`. */
  readonly onSpent?: (buffer: ArrayBuffer) => void;
}
