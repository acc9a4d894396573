import type { Camera } from '../life/geometry/camera.ts';
import type { Size } from '../life/geometry/geometry.ts';
import type { Theme } from './theme.ts';

/** The part of a 2D context that lines, labels and charts are drawn with. An SVG file can record all of it. */
export interface Pen extends Pick<
  CanvasRenderingContext2D,
  | 'fillStyle'
  | 'strokeStyle'
  | 'lineWidth'
  | 'lineCap'
  | 'lineJoin'
  | 'font'
  | 'textAlign'
  | 'textBaseline'
  | 'save'
  | 'restore'
  | 'beginPath'
  | 'moveTo'
  | 'lineTo'
  | 'fillRect'
  | 'measureText'
> {
  /** Adds a whole circle to the path. The angles are those of a canvas, 0 and 2π. */
  arc(x: number, y: number, radius: number, startAngle: 0, endAngle: number): void;
  roundRect(x: number, y: number, width: number, height: number, radius: number): void;
  fill(): void;
  stroke(): void;
  fillText(text: string, x: number, y: number): void;
}

/** A pen over a board. A `Painter` is one. */
export interface PenCanvas {
  readonly context: Pen;
  readonly camera: Camera;
  readonly size: Size;
  readonly theme: Theme;
}
