import { DT, type Figure, noSuch, type Pose, RAN_OUT, type World } from '@splodge/kernel';
import type { Art, FigureView, Lens, Painter, View } from '@splodge/view';
import { findSvgFault } from './svg';
import type { ViewFaults } from './view-fault';

/** Steps between two drawings. Whatever shows for a tenth of a second is seen. */
const DRAW_PERIOD = 6;

/** A glass over the middle of a page on which every layer is at full strength. */
const LENS: Lens = {
  x: 256,
  y: 192,
  radius: 40,
  read: () => 1,
  scatter: (_, visit) => visit(256, 192, 0),
};

/** Stands in for the renderer and the speaker, and notes whatever they would silently leave out. */
export class Observer {
  private readonly figures = new Map<string, FigureView>();
  private readonly voices: string[];
  private readonly parsed = new Set<Art>();

  constructor(
    private readonly views: readonly View[],
    private readonly faults: ViewFaults,
  ) {
    for (const view of views.flatMap(({ figures = [] }) => figures))
      this.figures.set(view.figure.id, view);
    this.voices = views.flatMap(({ voices = {} }) => Object.keys(voices));
  }

  /** Listens to this world, and draws it as it runs. */
  watch(world: World): void {
    world.hooks.sound.tap('observer', ({ voice }) => {
      if (voice === '' || voice === RAN_OUT || this.voices.includes(voice)) return;
      const reason = `is sounded, but the views have ${noSuch('voice', voice, this.voices)} (add it to the \`voices\` of a view)`;
      this.faults.add(`the voice '${voice}'`, reason);
    });
    world.hooks.step.tap({ name: 'observer', stage: Number.MAX_SAFE_INTEGER }, () => {
      if (world.steps % DRAW_PERIOD === 0) this.draw(world);
    });
  }

  checkArt(place: string, picture: Art): void {
    if (this.parsed.has(picture)) return;
    this.parsed.add(picture);
    const fault = findSvgFault(picture);
    if (fault) this.faults.add(place, `has a broken SVG: ${fault}`);
  }

  drawOverlays({ overlays = [] }: View): void {
    for (const overlay of overlays)
      this.paint(`the overlay '${overlay.id}'`, 0, (painter) => overlay.draw(painter, LENS));
  }

  draw(world: World): void {
    world.hooks.show.call({
      add: (figure, pose, extra) => this.drawFigure(world.seconds, figure, pose, extra),
    });
    for (const gesture of world.gestures) {
      const { tool } = gesture;
      const draw = this.views.find(({ tools }) => tools?.[tool])?.tools?.[tool];
      const item = this.views
        .flatMap(({ shelf = [] }) => shelf)
        .find((one) => one.tool === tool && (one.with ?? '') === gesture.with);
      const pose = world.tools.find(tool)?.pose?.(gesture) ?? 0;
      this.paint(`the picture of the tool '${tool}'`, world.seconds, (painter) => {
        draw?.(painter, { ...gesture, down: true, age: gesture.age * DT, pose }, item);
        draw?.(painter, { ...gesture, down: false, age: 0, pose: 0 }, item);
      });
    }
  }

  private drawFigure(
    time: number,
    { id, fields }: Figure,
    pose: Pose<string>,
    extra: ArrayLike<number> = [],
  ): void {
    const place = `the figure '${id}'`;
    const view = this.figures.get(id);
    if (!view) {
      const missing = noSuch('figure', id, [...this.figures.keys()]);
      const reason = `is shown, but the views have ${missing} (add a figureView of it to the \`figures\` of a view)`;
      this.faults.add(place, reason);
    } else if (view.figure.fields.join() !== fields.join()) {
      const reason = `is shown with the fields ${fields.join(', ')}, but its view reads ${view.figure.fields.join(', ')}; import one figure in both`;
      this.faults.add(place, reason);
    } else {
      // As in a frame, the view gets only the figure's own fields, as 32-bit floats.
      const sent = Object.fromEntries(fields.map((name) => [name, Math.fround(pose[name])]));
      this.paint(place, time, (painter) => view.draw(painter, sent, Float32Array.from(extra)));
    }
  }

  private paint(place: string, time: number, draw: (painter: Painter) => void): void {
    const check = (picture: Art): void => this.checkArt(place, picture);
    const skip = (): void => undefined;
    const drawing = { sprite: check, shadow: check, mesh: check };
    const others = { roundShadow: skip, line: skip, shaded: skip, shadedMesh: skip };
    const painter: Painter = { time, reducedMotion: false, ...drawing, ...others };
    this.faults.attempt(place, () => draw(painter), true);
  }
}
