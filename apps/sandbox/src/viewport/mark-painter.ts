import { type PageBox, toScreen } from '@splodge/host';
import type { Contact } from '@splodge/kernel';
import { PALETTE } from '@splodge/view';

type Capsule = Pick<Contact, 'x' | 'y' | 'radius'> & { halfLength?: unknown; angle?: unknown };

/** Draws marks over the page. It takes cells, and keeps lines and text one size at any zoom. */
export class MarkPainter {
  constructor(
    private readonly canvas: CanvasRenderingContext2D,
    private readonly box: PageBox,
  ) {}

  image(
    source: CanvasImageSource,
    width: number,
    height: number,
    isSmooth: boolean,
    alpha: number,
  ): void {
    const { canvas, box } = this;
    canvas.imageSmoothingEnabled = isSmooth;
    canvas.globalAlpha = alpha;
    canvas.drawImage(source, box.x, box.y, width * box.scale, height * box.scale);
    canvas.globalAlpha = 1;
  }

  square(x: number, y: number, side: number, colour: string): void {
    const at = toScreen(this.box, x, y);
    this.stroke(colour, 1, (path) =>
      path.rect(at.x, at.y, side * this.box.scale, side * this.box.scale),
    );
  }

  outline({ x, y, radius, halfLength, angle }: Capsule, colour: string, width = 1.5): void {
    const { scale } = this.box;
    const [reach, turn] = [Number(halfLength ?? 0), Number(angle ?? 0)];
    this.stroke(colour, width, (path) => {
      for (const end of [turn, turn + Math.PI]) {
        const at = toScreen(this.box, x + reach * Math.cos(end), y + reach * Math.sin(end));
        path.arc(at.x, at.y, Math.max(2, radius * scale), end - Math.PI / 2, end + Math.PI / 2);
      }
      path.closePath();
    });
  }

  arrow(x: number, y: number, dx: number, dy: number, colour: string): void {
    const [from, to] = [toScreen(this.box, x, y), toScreen(this.box, x + dx, y + dy)];
    const head = Math.min(6, Math.hypot(to.x - from.x, to.y - from.y) / 2);
    if (head < 1) return;
    const barb = (turn: number): [number, number] => {
      const angle = Math.atan2(dy, dx) + turn;
      return [to.x - head * Math.cos(angle), to.y - head * Math.sin(angle)];
    };
    this.stroke(colour, 1.5, (path) => {
      path.moveTo(from.x, from.y);
      path.lineTo(to.x, to.y);
      path.moveTo(...barb(0.5));
      path.lineTo(to.x, to.y);
      path.lineTo(...barb(-0.5));
    });
  }

  /** A label that hangs below a point. */
  tag(x: number, y: number, text: string): void {
    const { canvas } = this;
    const at = toScreen(this.box, x, y);
    canvas.font = '12px Helvetica, Arial, sans-serif';
    const width = canvas.measureText(text).width + 12;
    canvas.fillStyle = `${PALETTE.ink}d9`;
    canvas.beginPath();
    canvas.roundRect(at.x - width / 2, at.y + 4, width, 17, 8);
    canvas.fill();
    canvas.fillStyle = PALETTE.cream;
    canvas.fillText(text, at.x - width / 2 + 6, at.y + 16);
  }

  private stroke(colour: string, lineWidth: number, trace: (path: CanvasPath) => void): void {
    const { canvas } = this;
    Object.assign(canvas, { strokeStyle: colour, lineWidth, lineCap: 'round', lineJoin: 'round' });
    canvas.beginPath();
    trace(canvas);
    canvas.stroke();
  }
}
