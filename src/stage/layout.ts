import type { Position, Size } from './camera.ts';

/** CSS pixels around a companion. */
const MARGIN = 12;
/** The most of the stage's width or height that it takes. */
const SHARE = 0.58;

export interface Layout {
  /** The room for the panes, in the stage's top-left corner. */
  readonly panes: Size;
  /** By its top-left corner. */
  readonly companion: Position & Size;
}

/** Divides a stage between its panes and a picture of some width to height: beside or beneath, whichever serves both better. */
export function layoutWith(stage: Size, aspect: number, panes: number): Layout {
  const fitted = (width: number, height: number): Size => {
    const across = Math.max(1, Math.min(width - 2 * MARGIN, (height - 2 * MARGIN) * aspect));
    return { width: Math.round(across), height: Math.max(1, Math.round(across / aspect)) };
  };
  const beside = fitted(SHARE * stage.width, stage.height);
  const beneath = fitted(stage.width, SHARE * stage.height);
  const left = Math.max(1, stage.width - beside.width - 2 * MARGIN);
  const top = Math.max(1, stage.height - beneath.height - 2 * MARGIN);
  const layouts: Layout[] = [
    {
      panes: { width: left, height: stage.height },
      companion: { ...beside, x: left + MARGIN, y: Math.round((stage.height - beside.height) / 2) },
    },
    {
      panes: { width: stage.width, height: top },
      companion: { ...beneath, x: Math.round((stage.width - beneath.width) / 2), y: top + MARGIN },
    },
  ];
  const [first, second] = layouts.map(
    (layout) => layout.companion.width * Math.min(layout.panes.width / panes, layout.panes.height),
  );
  return layouts[first >= second ? 0 : 1];
}
