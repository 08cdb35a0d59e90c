import { ORIGINAL } from '../data/generated/original.ts';
import { LIMITS, type Look, type Zoom } from '../state/settings.ts';
import type { Scene } from './scene.ts';

/** In CSS pixels. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

const PANE_GAP = 8;
/** Room for the axes' labels, by the least size of pane that can spare it. */
const GUTTERS = [
  { width: 400, height: 300, left: 58, bottom: 38 },
  { width: 240, height: 150, left: 46, bottom: 32 },
];
const NO_GUTTER = { left: 0, bottom: 0 };
/** Space around the data on each side, as a share of the plot and at least in pixels. */
const MARGIN = { share: 0.03, least: 14, named: 30 };

/** The largest stage that fits. The Original look keeps its square, and grows no larger than its window. */
export function stageSize(room: Size, look: Look, panes: number): Size {
  const width = Math.max(panes * PANE_GAP, Math.floor(room.width));
  const height = Math.max(1, Math.floor(room.height));
  if (look === 'annotated') return { width, height };
  const gaps = (panes - 1) * PANE_GAP;
  const side = Math.min(ORIGINAL.window, height, Math.floor((width - gaps) / panes));
  return { width: panes * side + gaps, height: side };
}

/** Maps drawn units to the CSS pixels of one pane, at the same scale on both axes. All panes share it. */
export class Camera {
  readonly width: number;
  readonly height: number;
  /** The plot is the pane less the axes' gutters. */
  readonly plotLeft: number;
  readonly plotBottom: number;
  /** Pixels for a drawn unit. The y scale is negative where y points up. */
  readonly scaleX: number;
  readonly scaleY: number;
  /** The pixel of the drawn origin. */
  readonly originX: number;
  readonly originY: number;
  readonly zoom: Zoom;

  constructor(stage: Size, scene: Scene) {
    const panes = scene.frames.length;
    this.width = Math.floor((stage.width - (panes - 1) * PANE_GAP) / panes);
    this.height = stage.height;
    const annotated = scene.look === 'annotated';
    const spared = GUTTERS.find(({ width, height }) => this.width >= width && this.height >= height);
    const gutter = (annotated && spared) || NO_GUTTER;
    this.plotLeft = scene.view.dimensions === 1 ? 0 : gutter.left;
    this.plotBottom = this.height - gutter.bottom;

    const asRecorded = !annotated && scene.view.original;
    const { minX, minY, maxX, maxY } = asRecorded
      ? { minX: 0, minY: 0, maxX: ORIGINAL.window, maxY: ORIGINAL.window }
      : scene.box;
    const least = scene.pointNames.length > 0 ? MARGIN.named : MARGIN.least;
    const inner = (length: number): number =>
      asRecorded ? length : Math.max(length / 2, length - 2 * Math.max(least, length * MARGIN.share));
    const fit = Math.min(
      inner(this.width - this.plotLeft) / (maxX - minX),
      inner(this.plotBottom) / (maxY - minY),
    );

    this.zoom = scene.zoom ?? { x: (minX + maxX) / 2, y: (minY + maxY) / 2, factor: 1 };
    // A single point has no extent to fit.
    this.scaleX = (Number.isFinite(fit) && fit > 0 ? fit : 0.1) * this.zoom.factor;
    this.scaleY = scene.view.original ? this.scaleX : -this.scaleX;
    this.originX = this.middleX - this.zoom.x * this.scaleX;
    this.originY = this.middleY - this.zoom.y * this.scaleY;
  }

  get middleX(): number {
    return (this.plotLeft + this.width) / 2;
  }

  get middleY(): number {
    return this.plotBottom / 2;
  }

  paneLeft(pane: number): number {
    return pane * (this.width + PANE_GAP);
  }

  screenX(x: number): number {
    return this.originX + x * this.scaleX;
  }

  screenY(y: number): number {
    return this.originY + y * this.scaleY;
  }

  drawnX(screenX: number): number {
    return (screenX - this.originX) / this.scaleX;
  }

  drawnY(screenY: number): number {
    return (screenY - this.originY) / this.scaleY;
  }

  /** The zoom after every pixel p of the pane has gone to `ratio` × p + shift; unchanged past the limits. */
  moved(ratio: number, shiftX: number, shiftY: number): Zoom {
    const factor = this.zoom.factor * ratio;
    if (factor < LIMITS.zoom.least || factor > LIMITS.zoom.most) return this.zoom;
    const short = (value: number): number => Number(value.toPrecision(8));
    return {
      x: short(this.drawnX((this.middleX - shiftX) / ratio)),
      y: short(this.drawnY((this.middleY - shiftY) / ratio)),
      factor: short(factor),
    };
  }

  /** The zoom after magnifying about the middle of the plot. */
  magnified(ratio: number): Zoom {
    return this.moved(ratio, this.middleX * (1 - ratio), this.middleY * (1 - ratio));
  }
}
