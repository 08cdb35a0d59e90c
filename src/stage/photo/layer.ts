import { Container } from 'pixi.js';
import { centroidColours } from '../../data/photo/palette.ts';
import { type Copy, type Preview, resized } from '../../data/photo/preview.ts';
import type { Frame } from '../../worker/frame.ts';
import type { Position, Size } from '../camera.ts';
import { Sheet } from '../layers/sheet.ts';
import { Picture } from '../raster/picture.ts';
import type { Scene } from '../scene.ts';
import { recolour } from './recolour.ts';
import { type PhotoScene, photoArea } from './scene.ts';

const WHITE = 0xffffff;
const SHADOW = { color: 0x000000, alpha: 0.6 };
/** In CSS pixels. */
const CAPTION = { size: 12, height: 22, padding: 8, margin: 8 };

/** One run's photo, with its divider and captions. */
class PhotoPane extends Container {
  private readonly picture = this.addChild(new Picture());
  private readonly sheet = this.addChild(new Sheet());
  private shown: { readonly preview: Preview; readonly copy: Copy } | null = null;
  /** What the picture was last painted from. Turning the cloud changes none of it. */
  private painted: readonly unknown[] = [];

  draw(photo: PhotoScene, frame: Frame, lit: number | null, size: Size, resolution: number): void {
    const { preview, divider, captions } = photo;
    const { labels, centroids, sse } = frame;
    const k = centroids.length / 3;
    const inputs = [preview, labels, centroids, divider, lit, size.width, size.height, resolution];
    if (inputs.some((input, i) => input !== this.painted[i])) {
      this.painted = inputs;
      this.picture.repaint(size, resolution, (pixels) => {
        const colours = centroidColours(centroids);
        const present = lit !== null && lit < k && sse !== null ? lit : null;
        recolour(pixels, this.copyOf(preview, pixels), { labels, colours, divider, lit: present });
      });
    }

    this.sheet.clear();
    const edge = Math.round(divider * size.width);
    if (edge > 0 && edge < size.width) {
      this.sheet.shapes.rect(edge - 2, 0, 4, size.height).fill({ ...SHADOW, alpha: 0.25 });
      this.sheet.shapes.rect(edge - 1, 0, 2, size.height).fill(WHITE);
    }
    if (size.height < 3 * CAPTION.height) return;
    if (edge > 0) this.caption(captions.before, 0, 0, edge);
    if (sse !== null) this.caption(captions.after(k), size.width, 1, size.width - edge);
  }

  private copyOf(preview: Preview, size: Size): Copy {
    const { shown } = this;
    if (shown?.preview === preview && shown.copy.width === size.width && shown.copy.height === size.height)
      return shown.copy;
    this.shown = { preview, copy: resized(preview, size) };
    return this.shown.copy;
  }

  /** In the top corner at `x`, on the left (`side` 0) or the right (1), if it has the room. */
  private caption(content: string, x: number, side: 0 | 1, room: number): void {
    const { size, height, padding, margin } = CAPTION;
    const inset = margin + padding;
    const text = this.sheet.write(content, x + (side ? -inset : inset), margin + height / 2, {
      colour: WHITE,
      size,
      anchor: [side, 0.5],
    });
    text.visible = text.width + 2 * inset <= room;
    if (text.visible)
      this.sheet.shapes
        .roundRect(text.x - padding, margin, text.width + 2 * padding, height, height / 2)
        .fill(SHADOW);
  }
}

/** The photo beside its cloud, once for each run. */
export class PhotoLayer extends Container {
  private readonly panes: PhotoPane[] = [];

  draw({ photo, frames }: Scene, room: (Position & Size) | null, resolution: number): void {
    for (const pane of this.panes) pane.visible = false;
    if (!photo || !room) return;
    const onPixel = (value: number): number => Math.round(value * resolution) / resolution;
    for (const [index, frame] of frames.entries()) {
      const area = photoArea(room, photo.preview, index, frames.length);
      this.panes[index] ??= this.addChild(new PhotoPane());
      const pane = this.panes[index];
      pane.visible = true;
      pane.position.set(onPixel(room.x + area.x), onPixel(room.y));
      pane.draw(photo, frame, photo.lit?.pane === index ? photo.lit.cluster : null, area, resolution);
    }
  }
}
