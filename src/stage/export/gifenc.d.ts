/** The part of gifenc that is used here; it ships no types. */
declare module 'gifenc' {
  /** Red, green and blue, each from 0 to 255. */
  export type Color = number[];

  interface FrameOptions {
    palette: Color[];
    /** In milliseconds. */
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  }

  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
  export function quantize(rgba: Uint8Array, maxColors: number): Color[];
  export function nearestColorIndex(palette: Color[], color: Color): number;
}
