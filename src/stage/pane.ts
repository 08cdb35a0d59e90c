import { BufferImageSource, Container, Graphics, Sprite, Texture } from 'pixi.js';
import { drawAxes, drawTitle } from './layers/axes.ts';
import { drawCentroids } from './layers/centroids.ts';
import { paintGround } from './layers/ground.ts';
import { paintMemberLines, paintTrails } from './layers/lines.ts';
import { paintPickedPoint, writeNames } from './layers/marks.ts';
import { paintPoints } from './layers/points.ts';
import type { PaneState } from './pane-state.ts';
import { Pixels } from './pixels.ts';
import type { Placement } from './placement.ts';
import { hasOverlay } from './scene.ts';
import { Sheet } from './sheet.ts';

/** The picture of one run: ground, points and lines as one texture, and the lettered parts on sheets above it. */
export class Pane extends Container {
  private readonly picture = this.addChild(new Sprite({ blendMode: 'none' }));
  private readonly names = this.addChild(new Sheet());
  private readonly centroids = this.addChild(new Sheet());
  private readonly frame = this.addChild(new Sheet());
  private readonly clip = this.addChild(new Graphics());
  private pixels: Pixels | null = null;

  draw(pane: PaneState, placement: Placement, resolution: number): void {
    const { scene, camera } = pane;
    const pixels = this.pixelsFor(
      Math.ceil(camera.width * resolution),
      Math.ceil(camera.height * resolution),
      resolution,
    );
    placement.update(scene.view.positions, camera, pixels);
    paintGround(pixels, pane);
    if (hasOverlay(scene, 'lines')) paintMemberLines(pixels, pane);
    paintPoints(pixels, pane, placement);
    if (hasOverlay(scene, 'trails')) paintTrails(pixels, pane);
    if (scene.look === 'annotated') paintPickedPoint(pixels, pane);
    this.picture.texture.source.update();

    for (const sheet of [this.names, this.centroids, this.frame]) sheet.clear();
    if (scene.look === 'annotated') {
      writeNames(this.names, pane);
      drawCentroids(this.centroids, pane);
      drawAxes(this.frame, pane);
    }
    drawTitle(this.frame, pane);

    this.x = Math.round(camera.paneLeft(pane.index) * resolution) / resolution;
    this.clip.clear();
    if (scene.frames.length > 1) this.clip.rect(0, 0, camera.width, camera.height).fill();
    this.mask = scene.frames.length > 1 ? this.clip : null;
  }

  private pixelsFor(width: number, height: number, resolution: number): Pixels {
    if (
      this.pixels?.width === width &&
      this.pixels.height === height &&
      this.pixels.resolution === resolution
    ) {
      return this.pixels;
    }
    const outgrown = this.pixels && this.picture.texture;
    this.pixels = new Pixels(width, height, resolution);
    const source = new BufferImageSource({
      resource: new Uint8Array(this.pixels.data.buffer),
      width,
      height,
      format: 'rgba8unorm',
      alphaMode: 'no-premultiply-alpha',
      scaleMode: 'nearest',
    });
    this.picture.texture = new Texture({ source });
    this.picture.scale.set(1 / resolution);
    outgrown?.destroy(true);
    return this.pixels;
  }
}
