import { lerp } from '@splodge/math';
import { colourNumber, LIGHT, nearness, type Painter } from '@splodge/view';
import { createPlace, headAt, type Place, sideOf, spineAt } from '../anatomy';
import { EXTRAS, TAIL_JOINTS } from '../figures';
import type { Costume, PetPose } from './costume';
import { chinShade, drawRising, paintedPaw, SPLATS } from './flourishes';
import { Joint, SIDES } from './joint';
import { Strip } from './strip';

/** Cells. Its shadow falls as if from this high, and a mesh's is as dark as the renderer's own. */
const BODY_HEIGHT = 6;
const SHADOW = { band: 'shadows', alpha: 0.3 } as const;
const ON_TOP = { band: 'animals' } as const;
/** Radians/s of a shake, and of a sleeper's breathing. */
const SHAKING = 44;
const BREATHING = 2;

const bodyStrip = new Strip(32, 4);
const tailStrip = new Strip(2 * TAIL_JOINTS, 1);

/** One pet in one frame. */
class Drawing {
  private readonly pose: PetPose;
  private readonly scale: number;
  private readonly girth: number;
  private readonly shake: number;

  constructor(
    private readonly painter: Painter,
    private readonly costume: Costume,
    pose: PetPose,
    private readonly extras: Float32Array,
  ) {
    const { time, reducedMotion } = painter;
    this.shake = reducedMotion ? 0 : pose.shiver * Math.sin(SHAKING * time);
    const { shake } = this;
    this.pose = {
      ...pose,
      gaze: pose.gaze + 0.5 * shake,
      bend: pose.bend - 0.009 * shake,
      flop: pose.flop - 0.7 * shake,
    };
    this.scale = nearness(1.5 * pose.z);
    this.girth =
      1 +
      0.1 * pose.lie +
      0.08 * pose.sit -
      0.6 * pose.stretch +
      (0.012 + 0.02 * pose.curl) * Math.sin(BREATHING * time);
  }

  draw(): void {
    const { painter, costume, pose } = this;
    const head = this.nearer(headAt(costume.build, pose, createPlace()));
    const reach =
      2 + 0.6 * (BODY_HEIGHT * (1 - 0.5 * (pose.lie + pose.curl + pose.crouch)) + 1.5 * pose.z);
    const [dx, dy] = [-LIGHT.x * reach, -LIGHT.y * reach];
    painter.mesh(costume.bodyShadow, this.body().shift(dx, dy), SHADOW);
    painter.mesh(costume.tailShadow, this.tail().shift(dx, dy), { ...SHADOW, alpha: 0.22 });
    painter.shadow(costume.skull, { ...head, angle: head.angle - Math.PI / 2 }, (reach - 2) / 0.6);

    for (let paw = 3; paw >= 0; paw--) this.drawLeg(paw);
    this.drawHaunches();
    if (costume.bristles && pose.bristle > 0.45)
      painter.mesh(costume.bristles, this.body(0.76 + 0.26 * pose.bristle), ON_TOP);
    painter.mesh(costume.body, this.body(), ON_TOP);
    for (let spot = 0; spot < 6; spot++) {
      const along = lerp(costume.build.rump, costume.build.shoulder, 0.24 + 0.29 * (spot >> 1));
      this.drawSplat(
        this.joint(this.onBody(along, 0.38 * sideOf(spot) * costume.build.track)),
        spot,
      );
    }
    painter.mesh(costume.tail, this.tail(), ON_TOP);
    this.drawHead(head);
  }

  private drawHead(head: Place): void {
    const { costume, pose } = this;
    const size = costume.skull.box[2] / 2;
    const face = this.joint(head).at(
      0,
      0,
      -Math.PI / 2,
      1 + 0.07 * pose.tip + 0.08 * pose.sit - 0.04 * pose.crouch - 0.07 * pose.curl,
    );
    face.at(0, -2).wear(chinShade, 1.02 * size, 0.58 * costume.skull.box[3]);
    costume.drawHead(face, pose, () => {
      for (const spot of [6, 7])
        this.drawSplat(face.at(-0.3 * size * sideOf(spot), -0.52 * size, 0, 0.6), spot);
    });
    drawRising(this.painter, pose, head, size);
  }

  private drawLeg(n: number): void {
    const { painter, costume, extras, pose } = this;
    const { build, legs, pawRadius } = costume;
    const [x, y, angle, lift] = extras.subarray(EXTRAS.paws + 4 * n);
    const top = this.onBody(
      n < 2 ? build.shoulder : build.hip,
      0.55 * sideOf(n) * build.track * (1 - pose.curl),
    );
    const bone = [top.x, top.y, x, y];
    painter.line(bone, {
      ...ON_TOP,
      width: 1.6 * pawRadius + 0.85,
      colour: colourNumber(legs.outline),
    });
    painter.line(bone, {
      ...ON_TOP,
      width: 1.6 * pawRadius - 0.85,
      colour: colourNumber(legs.base),
    });
    const paw = new Joint(painter, { x, y, angle }, 'animals', 1 + 0.1 * lift);
    paw.wear(costume.paw);
    const [colour, cover] = extras.subarray(EXTRAS.paint + 2 * n);
    paw.wear(paintedPaw, pawRadius, pawRadius, cover, colour);
  }

  private drawHaunches(): void {
    const { costume, pose } = this;
    const out = Math.min(1, pose.sit + pose.lie);
    if (out < 0.05) return;
    for (const side of SIDES) {
      const place = this.onBody(
        0.9 * costume.build.hip,
        side * costume.build.track * lerp(0.3, 0.72, out),
      );
      this.joint(place)
        .at(0, 0, 0.35 * side * out)
        .wear(costume.haunch, 1, side);
    }
  }

  private drawSplat(joint: Joint, spot: number): void {
    const [colour, cover] = this.extras.subarray(EXTRAS.paint + 2 * (4 + spot));
    const radius =
      this.costume.build.track * (0.14 + 0.44 * Math.sqrt(cover)) * (0.8 + 0.1 * ((3 * spot) % 5));
    joint
      .at(0, 0, 2.4 * spot)
      .wear(
        SPLATS[spot % 3 === 0 ? 0 : 1],
        1.15 * radius,
        0.85 * radius,
        Math.min(1, 8 * cover),
        colour,
      );
  }

  private body(width = 1): Strip {
    return bodyStrip.bend(this.costume.body.box, (along, aside) =>
      this.onBody(along, aside * width),
    );
  }

  private tail(): Strip {
    const { costume, pose, extras } = this;
    const { box } = costume.tail;
    const piece =
      (this.scale * box[2] * (0.85 + 0.1 * pose.bristle + 0.25 * pose.curl)) / (2 * TAIL_JOINTS);
    const points = [
      this.onBody(
        costume.build.rump + 4 + 3.5 * pose.curl,
        -0.3 * costume.build.curled * pose.curl,
      ),
    ];
    // Two pieces to a joint, the second turned half of the way to the next, make a smooth curve.
    for (let n = 0; n < 2 * TAIL_JOINTS; n++) {
      const from = extras[EXTRAS.tail + (n >> 1)];
      const to = extras[EXTRAS.tail + Math.min(TAIL_JOINTS - 1, (n + 1) >> 1)];
      const angle =
        Math.atan2(Math.sin(from) + Math.sin(to), Math.cos(from) + Math.cos(to)) +
        0.04 * n * this.shake;
      points[n].angle = angle;
      points.push({
        x: points[n].x + piece * Math.cos(angle),
        y: points[n].y + piece * Math.sin(angle),
        angle,
      });
    }
    return tailStrip.bend(box, (along, aside) => {
      const share = along / box[2];
      const { x, y, angle } = points[Math.round(2 * TAIL_JOINTS * share)];
      const out = aside * this.scale * (1 + 0.6 * pose.bristle * Math.sin(Math.PI * share));
      return { x: x - out * Math.sin(angle), y: y + out * Math.cos(angle), angle };
    });
  }

  private onBody(along: number, aside: number): Place {
    return this.nearer(
      spineAt(this.costume.build, this.pose, along, aside * this.girth, createPlace()),
    );
  }

  /** In a hop it is nearer to the eye, and so larger. */
  private nearer(place: Place): Place {
    place.x = lerp(this.pose.x, place.x, this.scale);
    place.y = lerp(this.pose.y, place.y, this.scale);
    return place;
  }

  private joint(place: Place): Joint {
    return new Joint(this.painter, place, 'animals', this.scale);
  }
}

export function drawPet(
  painter: Painter,
  costume: Costume,
  pose: PetPose,
  extras: Float32Array,
): void {
  new Drawing(painter, costume, pose, extras).draw();
}
