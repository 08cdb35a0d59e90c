import { Container, Graphics } from 'pixi.js';
import { drawAxes, drawTitle } from './layers/axes.ts';
import { drawCentroids } from './layers/centroids.ts';
import { paintGround } from './layers/ground.ts';
import { paintMemberLines, paintTrails } from './layers/lines.ts';
import { paintPickedPoint, writeNames } from './layers/marks.ts';
import { paintPoints } from './layers/points.ts';
import type { PaneState } from './pane-state.ts';
import { Picture } from './raster/picture.ts';
import type { Placement } from './raster/placement.ts';
import { hasOverlay } from './scene.ts';
import { Sheet } from './sheet.ts';

/** The picture of one run: ground, points and lines as one texture, and the lettered parts on sheets above it. */
export class Pane extends Container {
  private readonly picture = this.addChild(new Picture());
  private readonly names = this.addChild(new Sheet());
  private readonly centroids = this.addChild(new Sheet());
  private readonly frame = this.addChild(new Sheet());
  private readonly clip = this.addChild(new Graphics());

  draw(pane: PaneState, placement: Placement, resolution: number): void {
    const { scene, camera } = pane;
    this.picture.repaint(camera, resolution, (pixels) => {
      placement.update(scene.view.positions, camera, pixels);
      paintGround(pixels, pane);
      if (hasOverlay(scene, 'lines')) paintMemberLines(pixels, pane);
      paintPoints(pixels, pane, placement);
      if (hasOverlay(scene, 'trails')) paintTrails(pixels, pane);
      if (scene.look === 'annotated') paintPickedPoint(pixels, pane);
    });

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
}
