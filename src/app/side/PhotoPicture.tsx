import type { JSX } from 'preact';

/** From back to front, on a 24 × 24 grid. */
const SHAPES = {
  '#2f6fc4': 'M0 0h24v24H0z',
  '#c79ac4': 'M0 7q12-2 24 0v9H0z',
  '#ffb870': 'M0 11.5q12-2 24 0V18H0z',
  '#6a55a8': 'M0 16l6-1 6 1 6.5-5.5L24 15v3H0z',
  '#3f8aa3': 'M0 17h24v7H0z',
  '#3f9440': 'M0 19q12 3.5 24 2.5V24H0z',
  '#e8202e': 'M7.2 13L4 8.5a4.3 4.3 0 1 1 8 0L8.8 13z',
  '#ffd21f': 'M7.7 13Q4.5 4.5 8 2.6q3.5 1.9.3 10.4z',
  '#5a3020': 'M7.2 13.7h1.6V15H7.2z',
};

/** A thumbnail of the sample photo in a few colours. */
export function PhotoPicture(): JSX.Element {
  return (
    <svg class="thumbnail" viewBox="0 0 24 24" aria-hidden="true" stroke="none">
      {Object.entries(SHAPES).map(([fill, path]) => (
        <path key={fill} fill={fill} d={path} />
      ))}
    </svg>
  );
}
