import type { Size } from './camera.ts';
import type { Scene } from './scene.ts';
import { Stage } from './stage.ts';

/** Keeps a stage inside an element: draws at most once per animation frame, glides, and survives a lost context. */
export class Screen {
  private readonly host: HTMLElement;
  private readonly onError: (error: unknown) => void;
  private stage: Stage | null = null;
  private latest: { readonly scene: Scene; readonly size: Size } | null = null;
  private glide: {
    readonly from: Scene['frames'];
    readonly start: number;
    readonly duration: number;
  } | null = null;
  private requested = false;
  private drawn = (): void => undefined;
  readonly firstPicture = new Promise<void>((resolve) => {
    this.drawn = resolve;
  });

  constructor(host: HTMLElement, onError: (error: unknown) => void) {
    this.host = host;
    this.onError = onError;
    this.open().catch(onError);
  }

  private async open(): Promise<void> {
    const stage = await Stage.create();
    // A lost context may never be given back, so a new stage takes over at once.
    const takeOver = (): void => {
      this.stage = null;
      stage.destroy();
      this.open().catch(this.onError);
    };
    stage.canvas.addEventListener('webglcontextlost', takeOver, { once: true });
    this.stage = stage;
    this.request();
  }

  /** Shows a scene. If its frames are new, it gets there over `duration` milliseconds. */
  show(scene: Scene, size: Size, duration: number): void {
    const from = this.latest?.scene.frames;
    if (from !== scene.frames)
      this.glide = from && duration > 0 ? { from, start: performance.now(), duration } : null;
    this.latest = { scene, size };
    this.request();
  }

  /** Draws the latest scene again. */
  request(): void {
    if (this.requested) return;
    this.requested = true;
    requestAnimationFrame(() => {
      this.requested = false;
      this.draw();
    });
  }

  private draw(): void {
    const { stage, latest, glide } = this;
    if (!stage || !latest) return;
    const progress = glide ? (performance.now() - glide.start) / glide.duration : 1;
    if (progress >= 1) this.glide = null;
    else this.request();
    stage.draw(
      latest.scene,
      latest.size,
      devicePixelRatio,
      this.glide && { from: this.glide.from, progress },
    );
    // The canvas joins the page with its first picture.
    if (!stage.canvas.isConnected) this.host.prepend(stage.canvas);
    this.drawn();
  }
}
