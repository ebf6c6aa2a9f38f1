import { DEFAULT_SIZE } from '@splodge/kernel';
import type {
  FigureView,
  Frame,
  Lens,
  Overlay,
  Painter,
  ShelfItem,
  ToolPose,
  ToolView,
  View,
} from '@splodge/view';
import { PAGE_MIDDLE } from '@splodge/view';
import { inDrawOrder } from './draw-order';
import type { Faults } from './faults';
import type { PagePainter } from './paint/painter';

const NO_EXTRAS = new Float32Array(0);

/** The spread matters: engines store an object that gains many fields one by one as a slow dictionary. */
function createPose({ figure }: FigureView): Record<string, number> {
  return { ...Object.fromEntries(figure.fields.map((field) => [field, Number.NaN])) };
}

/** Hands each thing and tool of a frame to the view that draws it. One with no view is left out. */
export class ViewDispatcher {
  private readonly figures = new Map<string, { view: FigureView; pose: Record<string, number> }>();
  private readonly tools = new Map<string, ToolView>();
  private readonly items: readonly ShelfItem[];
  private readonly overlays: readonly Overlay[];
  private readonly colours: readonly string[];

  constructor(
    views: readonly View[],
    private readonly faults: Pick<Faults, 'report'>,
  ) {
    for (const { figures = [], tools = {} } of views) {
      for (const view of figures)
        this.figures.set(view.figure.id, { view, pose: createPose(view) });
      for (const [id, view] of Object.entries(tools)) this.tools.set(id, view);
    }
    this.items = views.flatMap(({ shelf = [] }) => shelf);
    this.overlays = inDrawOrder(views.flatMap(({ overlays = [] }) => overlays));
    this.colours = views.flatMap(({ swatches = [] }) => swatches.map(({ colour }) => colour));
  }

  paintThings(
    painter: Painter & Partial<Pick<PagePainter, 'turnAbout'>>,
    { figures, list }: Pick<Frame, 'figures' | 'list'>,
    isTurned = false,
  ): void {
    for (let at = 0; at < list.length; at += 2 + list[at + 1]) {
      const known = this.figures.get(figures[list[at]]);
      if (!known) continue;
      const { view, pose } = known;
      const { fields } = view.figure;
      for (let i = 0; i < fields.length; i++) pose[fields[i]] = list[at + 2 + i];
      const from = at + 2 + fields.length;
      const to = at + 2 + list[at + 1];
      const isUpright = isTurned && view.upright;
      if (isUpright) painter.turnAbout?.('x' in pose ? { x: pose.x, y: pose.y } : PAGE_MIDDLE);
      try {
        view.draw(painter, pose, from < to ? list.subarray(from, to) : NO_EXTRAS);
      } catch (error) {
        this.faults.report(view, error);
      }
      if (isUpright) painter.turnAbout?.(undefined);
    }
  }

  paintOverlays(painter: Painter, lens: Lens): void {
    for (const overlay of this.overlays) {
      try {
        overlay.draw(painter, lens);
      } catch (error) {
        this.faults.report(overlay, error);
      }
    }
  }

  /** On a turned sheet a tool stays upright, and is told its speed along the screen's axes. */
  paintTool(painter: PagePainter, held: ToolPose, isTurned: boolean): void {
    const pose = held.down ? held : { ...held, toAnimal: painter.toAnimal(held.x, held.y) };
    painter.turnAbout(isTurned ? { x: pose.x, y: pose.y } : undefined);
    this.callTool(painter, isTurned ? { ...pose, vx: -pose.vy, vy: pose.vx } : pose);
    painter.turnAbout(undefined);
  }

  /** Paints every tool on the shelves in every colour, so that its art is loaded before it is first used. */
  paintEveryTool(painter: Painter): void {
    const still = { x: 0, y: 0, vx: 0, vy: 0, age: 0, size: DEFAULT_SIZE };
    for (const item of this.items) {
      for (const colour of item.coloured ? this.colours : ['']) {
        const held = { ...still, tool: item.tool, with: item.with ?? '', colour };
        this.callTool(painter, { ...held, down: false, pose: 0 });
        this.callTool(painter, { ...held, down: true, pose: 0 });
        this.callTool(painter, { ...held, down: true, pose: 1, age: 1 });
      }
    }
  }

  callTool(painter: Painter, pose: ToolPose): void {
    const view = this.tools.get(pose.tool);
    if (!view) return;
    const items = this.items.filter(({ tool }) => tool === pose.tool);
    const item =
      items.find((one) => (one.with ?? '') === pose.with) ?? items.find(({ tray }) => tray);
    try {
      view(painter, pose, item);
    } catch (error) {
      this.faults.report(view, error);
    }
  }
}
