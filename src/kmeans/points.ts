/** Points stored row after row: coordinate `d` of point `i` is `values[i * dimensions + d]`. */
export interface Points {
  readonly values: Float32Array | Float64Array;
  readonly count: number;
  readonly dimensions: number;
}
