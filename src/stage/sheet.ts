import { Container, Graphics, Text } from 'pixi.js';

const FONT = 'Inter, system-ui, "Hiragino Sans", "Noto Sans JP", "Noto Sans CJK JP", sans-serif';

export interface Lettering {
  readonly colour: number;
  readonly size: number;
  readonly bold?: boolean;
  /** The place in the text that is put at (x, y), as shares of its width and height. */
  readonly anchor: readonly [number, number];
  /** Reading from bottom to top. */
  readonly upright?: boolean;
  /** Wider text is shrunk to this. */
  readonly widest?: number;
}

/** Shapes with text on top, redrawn for every frame. A text keeps its texture while it stays the same. */
export class Sheet extends Container {
  readonly shapes = this.addChild(new Graphics());
  private readonly texts: Text[] = [];
  private used = 0;

  clear(): this {
    this.shapes.clear();
    for (const text of this.texts) text.visible = false;
    this.used = 0;
    return this;
  }

  write(content: string, x: number, y: number, lettering: Lettering): Text {
    this.texts[this.used] ??= this.addChild(new Text({ style: { fontFamily: FONT }, roundPixels: true }));
    const text = this.texts[this.used++];
    text.text = content;
    text.style.fontSize = lettering.size;
    text.style.fontWeight = lettering.bold ? '700' : '400';
    text.style.fill = lettering.colour;
    text.rotation = lettering.upright ? -Math.PI / 2 : 0;
    text.scale.set(1);
    if (lettering.widest && text.width > lettering.widest) text.scale.set(lettering.widest / text.width);
    // Its corner goes on a whole pixel: with an anchor, each renderer would round in its own way.
    const along = lettering.anchor[0] * text.width;
    const down = lettering.anchor[1] * text.height;
    if (lettering.upright) text.position.set(Math.round(x - down), Math.round(y + along));
    else text.position.set(Math.round(x - along), Math.round(y - down));
    text.visible = true;
    return text;
  }
}
