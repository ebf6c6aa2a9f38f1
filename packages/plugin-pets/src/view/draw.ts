import { lerp } from '@splodge/math';
import { colourNumber, Joint, LIGHT, nearness, type Painter, SIDES } from '@splodge/view';
import { createPlace, headAt, type Place, sideOf, spineAt } from '../anatomy';
import { EXTRAS, TAIL_JOINTS } from '../figures';
import type { Costume, PetPose } from './costume';
import { chinShade, drawRising, paintedPaw, SPLATS } from './flourishes';
import { Strip } from './strip';

/** Cells. Its shadow falls as if from this high, and a mesh's is as dark as the renderer's own. */
const BODY_HEIGHT = 6;
const BODY_SHADOW = { band: 'shadows', alpha: 0.3 } as const;
const TAIL_SHADOW = { band: 'shadows', alpha: 0.22 } as const;
const ON_TOP = { band: 'animals' } as const;
/** Radians/s of a shake, and of a sleeper's breathing. */
const SHAKING = 44;
const BREATHING = 2;

const bodyStrip = new Strip(32, 4);
const tailStrip = new Strip(2 * TAIL_JOINTS, 1);
const onSpine = createPlace();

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
    this.pose =
      shake === 0
        ? pose
        : {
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

    for (let paw = 3; paw >= 0; paw--) this.drawLeg(paw);
    this.drawHaunches();
    if (costume.bristles && pose.bristle > 0.45)
      painter.mesh(costume.bristles, this.body(0.76 + 0.26 * pose.bristle), ON_TOP);
    painter.mesh(costume.body, this.body(), ON_TOP);
    painter.mesh(costume.bodyShadow, bodyStrip.shift(dx, dy), BODY_SHADOW);
    for (let spot = 0; spot < 6; spot++) {
      const along = lerp(costume.build.rump, costume.build.shoulder, 0.24 + 0.29 * (spot >> 1));
      this.drawSplat(
        this.joint(this.onBody(along, 0.38 * sideOf(spot) * costume.build.track)),
        spot,
      );
    }
    painter.mesh(costume.tail, this.tail(), ON_TOP);
    painter.mesh(costume.tailShadow, tailStrip.shift(dx, dy), TAIL_SHADOW);
    new Joint(painter, head).at(0, 0, -Math.PI / 2).cast(costume.skull, (reach - 2) / 0.6);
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
    const at = EXTRAS.paws + 4 * n;
    const place = { x: extras[at], y: extras[at + 1], angle: extras[at + 2] };
    const lift = extras[at + 3];
    const top = this.onBody(
      n < 2 ? build.shoulder : build.hip,
      0.55 * sideOf(n) * build.track * (1 - pose.curl),
    );
    const bone = [top.x, top.y, place.x, place.y];
    painter.line(bone, {
      band: 'animals',
      width: 1.6 * pawRadius + 0.85,
      colour: colourNumber(legs.outline),
    });
    painter.line(bone, {
      band: 'animals',
      width: 1.6 * pawRadius - 0.85,
      colour: colourNumber(legs.base),
    });
    const paw = new Joint(painter, place, 'animals', 1 + 0.1 * lift);
    paw.wear(costume.paw);
    const paint = EXTRAS.paint + 2 * n;
    paw.wear(paintedPaw, pawRadius, pawRadius, extras[paint + 1], extras[paint]);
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
    const colour = this.extras[EXTRAS.paint + 2 * (4 + spot)];
    const cover = this.extras[EXTRAS.paint + 2 * (4 + spot) + 1];
    if (cover === 0) return;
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
    const { box } = this.costume.body;
    const spread = width * this.girth * this.scale;
    for (let rib = 0; rib <= bodyStrip.along; rib++)
      bodyStrip.lay(rib, this.onBody(box[0] + (box[2] * rib) / bodyStrip.along, 0), box, spread);
    return bodyStrip;
  }

  private tail(): Strip {
    const { costume, pose, extras } = this;
    const { box } = costume.tail;
    const pieces = tailStrip.along;
    const piece = (this.scale * box[2] * (0.85 + 0.1 * pose.bristle + 0.25 * pose.curl)) / pieces;
    const { rump, curled } = costume.build;
    const at = this.onBody(rump + 4 + 3.5 * pose.curl, -0.3 * curled * pose.curl);
    for (let n = 0; n <= pieces; n++) {
      if (n < pieces) {
        // Two pieces to a joint, the second turned half of the way to the next, make a smooth curve.
        const from = extras[EXTRAS.tail + (n >> 1)];
        const to = extras[EXTRAS.tail + Math.min(TAIL_JOINTS - 1, (n + 1) >> 1)];
        at.angle =
          Math.atan2(Math.sin(from) + Math.sin(to), Math.cos(from) + Math.cos(to)) +
          0.04 * n * this.shake;
      }
      const fluff = 1 + 0.6 * pose.bristle * Math.sin((Math.PI * n) / pieces);
      tailStrip.lay(n, at, box, this.scale * fluff);
      at.x += piece * Math.cos(at.angle);
      at.y += piece * Math.sin(at.angle);
    }
    return tailStrip;
  }

  /** The place is used again by the next call. */
  private onBody(along: number, aside: number): Place {
    return this.nearer(spineAt(this.costume.build, this.pose, along, aside * this.girth, onSpine));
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
