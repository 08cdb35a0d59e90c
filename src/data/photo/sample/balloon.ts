import { clamp, mixed, type Painting, type Rgb, ramp, rgb } from './painting.ts';

export interface Balloon {
  /** The centre and radius of its round top, in pixels. */
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  /** The colours of its panels, repeated from left to right. */
  readonly panels: readonly number[];
}

const PANELS = 9;
/** In radii below the centre: where the sphere turns into a cone, where that ends, and the basket. */
const SHOULDER = 0.55;
const MOUTH = 1.38;
const BASKET = { top: 1.56, bottom: 1.72, half: 0.1 };

const SHADOW = rgb(0x24154a);
const SUNLIGHT = rgb(0xfff3cf);
const FLAME = rgb(0xffd75e);
const WICKER = rgb(0x5a3020);

/** Half the envelope's width, `v` radii below the centre. The cone is a tangent to the sphere. */
function halfWidth(v: number): number {
  if (v < SHOULDER) return Math.sqrt(Math.max(0, 1 - v * v));
  const half = Math.sqrt(1 - SHOULDER * SHOULDER);
  return half - (SHOULDER / half) * (v - SHOULDER) * (1 + 0.22 * (v - SHOULDER));
}

/** The fabric's colour. `across` goes from −1 to 1, and the sun is on the side that `sun`, ±1, says. */
function fabric({ radius, panels }: Balloon, across: number, v: number, sun: number): Rgb {
  const facing = Math.sqrt(1 - across * across);
  // Nearly the arcsine, so that panels narrow towards the rim.
  const around = (PANELS / 2) * (1 + across / (1 + 0.55 * facing));
  const panel = Math.floor(around);
  const colourOf = (index: number): Rgb => rgb(panels[(index + panels.length) % panels.length]);
  const seam = clamp((around - panel) * 0.28 * radius * halfWidth(v) * facing);
  const dyed = mixed(colourOf(panel - 1), colourOf(panel), seam);
  const bulge = 4 * (around - panel) * (1 - around + panel);
  const light = 0.42 * sun * across + 0.6 * facing - 0.22 * v + 0.12 * bulge;
  const shaded = mixed(dyed, SHADOW, 0.62 * ramp(0.7, -0.45, light));
  return mixed(
    mixed(shaded, SUNLIGHT, 0.3 * ramp(0.6, 1.1, light)),
    FLAME,
    0.6 * ramp(0.95, 1.5, v) * facing,
  );
}

export function paintBalloon(painting: Painting, balloon: Balloon, sunX: number): void {
  const { x, y, radius } = balloon;
  for (let row = y - radius - 1; row <= y + BASKET.bottom * radius + 1; row++) {
    for (let column = x - radius - 1; column <= x + radius + 1; column++) {
      const [u, v] = [(column - x) / radius, (row - y) / radius];
      if (v < MOUTH) {
        const half = halfWidth(v);
        const inside = v < SHOULDER ? 1 - Math.sqrt(u * u + v * v) : half - Math.abs(u);
        const across = Math.max(-1, Math.min(1, u / (half + 0.001)));
        painting.paint(column, row, fabric(balloon, across, v, Math.sign(sunX - x)), inside * radius + 0.5);
      } else if (v < BASKET.top) {
        const rope =
          BASKET.half + ((halfWidth(MOUTH) - BASKET.half) * (BASKET.top - v)) / (BASKET.top - MOUTH);
        painting.paint(column, row, WICKER, 0.8 - Math.abs(Math.abs(u) - rope) * radius);
      } else {
        const inside = Math.min(BASKET.half - Math.abs(u), BASKET.bottom - v);
        painting.paint(column, row, mixed(WICKER, SHADOW, 0.3 - 3 * u), inside * radius + 0.5);
      }
    }
  }
  painting.dab(x, y + (MOUTH + 0.06) * radius, 0.03 * radius, 0.07 * radius, FLAME);
}
