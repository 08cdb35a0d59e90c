import type { Bitmap } from '../bitmap.ts';
import { type Balloon, paintBalloon } from './balloon.ts';
import { gradient, hash, mixed, noise, Painting, ramp, rgb } from './painting.ts';

const WIDTH = 800;
const HEIGHT = 600;
const HORIZON = 372;
const SUN = { x: 478, y: 280, radius: 24 };

const SKY = [0x123a8c, 0x2468bd, 0x5d94d6, 0xc79ac4, 0xfb9a7c, 0xffc062, 0xffd98a].map(rgb);
const CLOUDS = [0x8f9fe0, 0xf0b4d2, 0xff9d94, 0xffe0a0].map(rgb);
const GLOW = rgb(0xffe9a8);
const SUN_DISC = rgb(0xfffdf0);
const SNOW = rgb(0xffe6ea);
const WATER = rgb(0x07708c);
const GRASS = [0x9cc23c, 0x3f9440, 0x15603a, 0x0a3328].map(rgb);
const PINE = rgb(0x0b2f33);
const PETALS = [0xe8202e, 0xffd21f, 0xf2489b, 0xff7a1a, 0xfff4ea, 0x9b4fe0].map(rgb);

/** From far to near: the height of each range at x, and its colour at the top and in the mist at its foot. */
const RANGES = [
  {
    heightAt: (x: number) => 34 + 150 / (1 + Math.max(12, Math.abs(x - 660)) / 70) + 22 * noise(x / 45, 3, 4),
    colour: rgb(0x6a55a8),
    mist: rgb(0xf0a090),
  },
  {
    heightAt: (x: number) => (25 + 95 * noise(x / 120, 11, 5)) * (1 - 0.65 * ramp(150, 480, x)),
    colour: rgb(0x463c8c),
    mist: rgb(0xb8749a),
  },
  {
    heightAt: (x: number) => (8 + 52 * noise(x / 90, 23, 6)) * (0.12 + ramp(40, 330, Math.abs(x - 470))),
    colour: rgb(0x1a2c5e),
    mist: rgb(0x3d4a80),
  },
];
const SNOW_LINE = 128;

const BALLOONS: readonly Balloon[] = [
  { x: 388, y: 206, radius: 15, panels: [0xf2489b, 0xfff4ea] },
  { x: 716, y: 92, radius: 25, panels: [0x22b35a, 0xffe23a] },
  { x: 548, y: 112, radius: 46, panels: [0x08b5c4, 0xfff4ea, 0xff7a1a, 0xfff4ea] },
  { x: 218, y: 142, radius: 96, panels: [0x1f6fe0, 0x8a3fd0, 0xe8202e, 0xff7a1a, 0xffd21f, 0x2fb84a] },
];

/** 1 at the sun, and a half at `reach` pixels to its side. */
function glowAt(x: number, y: number, reach: number): number {
  const [across, down] = [(x - SUN.x) / reach, (1.5 * (y - SUN.y)) / reach];
  return 1 / (1 + across * across + down * down);
}

function paintSky(painting: Painting): void {
  for (let y = 0; y < HORIZON; y++) {
    const [sky, cloud] = [gradient(SKY, y / HORIZON), gradient(CLOUDS, y / SUN.y)];
    for (let x = 0; x < WIDTH; x++) {
      painting.paint(x, y, sky);
      // Clouds crowd together towards the horizon.
      const thickness = noise(x / 210 + 7, 2600 / (HORIZON + 130 - y) + x / 900, 4);
      painting.paint(x, y, cloud, 0.8 * ramp(0.5, 0.78, thickness));
      painting.paint(x, y, GLOW, glowAt(x, y, 85));
    }
  }
  painting.dab(SUN.x, SUN.y, SUN.radius, SUN.radius, SUN_DISC);
}

function paintMountains(painting: Painting): void {
  for (const { heightAt, colour, mist } of RANGES) {
    for (let x = 0; x < WIDTH; x++) {
      const top = HORIZON - heightAt(x);
      for (let y = Math.floor(top); y < HORIZON; y++) {
        const gullies = noise(x / 14, y / 34, 3) - 0.5;
        const height = HORIZON - y;
        const rock = mixed(mist, colour, ramp(-10, 90, height + 30 * gullies));
        const snowy = mixed(rock, SNOW, 0.85 * ramp(-4, 4, height + 50 * gullies - SNOW_LINE));
        painting.paint(x, y, mixed(snowy, GLOW, 0.6 * glowAt(x, y, 55)), y + 1 - top);
      }
    }
  }
}

function paintLake(painting: Painting): void {
  for (let y = HORIZON; y < HEIGHT; y++) {
    const depth = y - HORIZON;
    for (let x = 0; x < WIDTH; x++) {
      const ripple = noise((x - SUN.x) / (22 + depth / 5), 9 * Math.sqrt(depth + 4), 2) - 0.5;
      const mirrored = Math.round(HORIZON - 1 - depth * (1.25 + 0.45 * ripple));
      painting.paint(x, y, painting.at(x, Math.max(0, mirrored)));
      painting.paint(x, y, WATER, 0.14 + 0.62 * ramp(20, 190, depth) - 0.14 * ripple);
      const path = ramp(28 + depth / 2.5, 0, Math.abs(x - SUN.x));
      painting.paint(x, y, GLOW, 0.9 * path * ramp(-0.05, 0.3, ripple));
    }
  }
}

/** The y at which the meadow begins. */
function shoreAt(x: number): number {
  return 452 + 92 * ramp(-60, 600, x) - 30 * ramp(560, 860, x) + 8 * noise(x / 50, 31, 3);
}

function paintPine(painting: Painting, x: number, height: number): void {
  const foot = shoreAt(x) + 6;
  for (let down = 0; down < height; down++) {
    const half = 0.2 * down * (0.65 + (0.5 * (down % 9)) / 9) + 1.5 * hash(x, down);
    const lit = mixed(PINE, GRASS[2], 0.7);
    for (let across = -Math.ceil(half); across <= half + 1; across++) {
      const colour = mixed(PINE, lit, ramp(0, 1, across / half));
      painting.paint(x + across, Math.round(foot - height) + down, colour, half - Math.abs(across));
    }
  }
}

function paintMeadow(painting: Painting): void {
  for (const [x, height] of [
    [22, 120],
    [58, 150],
    [92, 96],
    [124, 62],
    [752, 66],
    [782, 92],
  ])
    paintPine(painting, x, height);
  for (let x = 0; x < WIDTH; x++) {
    const top = shoreAt(x) - 3 * hash(x, 37);
    for (let y = Math.floor(top); y < HEIGHT; y++) {
      const blades = 0.4 * (noise(x / 2.5, y / 12, 2) - 0.5);
      painting.paint(x, y, gradient(GRASS, (y - top) / (HEIGHT + 15 - top) + blades), y + 1 - top);
    }
  }
}

/** In drifts of one colour, from far to near. */
function paintFlowers(painting: Painting, count: number): void {
  for (let flower = 0; flower < count; flower++) {
    const near = (flower / count) * (flower / count);
    const x = WIDTH * hash(flower, 41);
    const y = shoreAt(x) + 9 + near * (HEIGHT - shoreAt(x));
    const size = (1.1 + (y - shoreAt(x)) / 26) * (0.7 + 0.5 * hash(flower, 43));
    const drift = Math.floor(9 * noise(x / 150, y / 45, 1) + 1.4 * hash(flower, 47));
    const petal = PETALS[drift % PETALS.length];
    painting.dab(x, y + 2 * size, 0.6, 2 * size, GRASS[1]);
    painting.dab(x, y, size, 1.15 * size, mixed(petal, PINE, 0.28));
    painting.dab(x + 0.25 * size, y - 0.3 * size, 0.7 * size, 0.85 * size, petal);
  }
}

/** Balloons over a lake at sunrise. Links name it, so its pixels must never change. */
export function paintSample(): Bitmap {
  const painting = new Painting(WIDTH, HEIGHT);
  paintSky(painting);
  paintMountains(painting);
  for (const balloon of BALLOONS) paintBalloon(painting, balloon, SUN.x);
  paintLake(painting);
  paintMeadow(painting);
  paintFlowers(painting, 1100);
  return painting.toBitmap();
}
