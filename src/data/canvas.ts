import { ProblemError } from './problem.ts';

const SHADE = 128;
/** Some browsers add noise that no eye can see. */
const TOLERANCE = 4;

/** Throws where privacy settings put noise in place of what is read from a canvas. It paints the top-left corner. */
export function checkReadable(context: CanvasImageData & CanvasRect & CanvasFillStrokeStyles): void {
  context.fillStyle = `rgb(${SHADE} ${SHADE} ${SHADE})`;
  context.fillRect(0, 0, 4, 1);
  const { data } = context.getImageData(0, 0, 4, 1);
  if (data.some((value, i) => Math.abs(value - (i % 4 === 3 ? 255 : SHADE)) > TOLERANCE))
    throw new ProblemError('canvas-blocked');
  context.clearRect(0, 0, 4, 1);
}
