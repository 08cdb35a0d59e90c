import 'pixi.js/unsafe-eval';
import { autoDetectRenderer, Container, type Renderer, Ticker } from 'pixi.js';
import { Camera, type Size } from './camera.ts';
import { paletteOf } from './palette.ts';
import { Pane } from './pane.ts';
import { paneState } from './pane-state.ts';
import { Placement } from './raster/placement.ts';
import type { Scene, Transition } from './scene.ts';

/** A canvas that draws the scenes it is given, and does nothing in between. */
export class Stage {
  private readonly renderer: Renderer;
  private readonly root = new Container();
  private readonly panes: Pane[] = [];
  private readonly placement = new Placement();

  private constructor(renderer: Renderer) {
    this.renderer = renderer;
  }

  /** Draws with WebGL where the browser has it, and otherwise in 2D, as it also does on a given 2D context. */
  static async create(context?: CanvasRenderingContext2D): Promise<Stage> {
    // PixiJS would otherwise ask for an animation frame sixty times a second, for ever.
    Ticker.system.autoStart = false;
    const renderer = await autoDetectRenderer({
      preference: context ? ['canvas'] : ['webgl', 'canvas'],
      canvas: context?.canvas,
      skipExtensionImports: true,
      width: 1,
      height: 1,
    });
    // Without a GPU, every pixel pays for each texture that the batch shader could choose from.
    renderer.limits.maxBatchableTextures = 1;
    return new Stage(renderer);
  }

  get canvas(): HTMLCanvasElement {
    return this.renderer.canvas;
  }

  /** `resolution` is device pixels to a CSS pixel. */
  draw(scene: Scene, size: Size, resolution: number, transition: Transition | null = null): void {
    const { renderer, panes } = this;
    renderer.resize(size.width, size.height, resolution);
    renderer.background.color = paletteOf(scene.look, scene.dark).background;
    const camera = new Camera(size, scene);
    for (const pane of panes) pane.visible = false;
    for (const index of scene.frames.keys()) {
      panes[index] ??= this.root.addChild(new Pane());
      panes[index].visible = true;
      panes[index].draw(paneState(scene, camera, index, transition), this.placement, resolution);
    }
    renderer.render(this.root);
  }

  destroy(): void {
    this.root.destroy({ children: true });
    this.renderer.destroy({ removeView: true });
  }
}
