import type { JSX, TargetedMouseEvent } from 'preact';

interface ScoreChartProps {
  readonly title: string;
  /** The value for k = 1, 2, …; null where there is none. */
  readonly values: readonly (number | null)[];
  readonly highestK: number;
  /** The k on the stage gets a band, and the suggested one a ring. */
  readonly current: number;
  readonly suggested: number | null;
  readonly onChoose: (k: number) => void;
}

const [WIDTH, TOP, BOTTOM, HEIGHT] = [200, 8, 84, 100];

/** A line over k from a zero baseline. The table beside it gives the same values and choices to the keyboard. */
export function ScoreChart({
  title,
  values,
  highestK,
  current,
  suggested,
  onChoose,
}: ScoreChartProps): JSX.Element {
  const dots = values.flatMap((value, i) => (value === null ? [] : [{ k: i + 1, value }]));
  const most = Math.max(...dots.map(({ value }) => value)) || 1;
  const band = WIDTH / highestK;
  const x = (k: number): number => (k - 0.5) * band;
  const y = (value: number): number => BOTTOM - (Math.max(0, value) / most) * (BOTTOM - TOP);
  const labelled = [1, 5, 10, 20].find((step) => highestK / step <= 12) ?? 1;
  const onClick = (event: TargetedMouseEvent<SVGSVGElement>): void => {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    const k = Math.ceil(((event.clientX - left) / width) * highestK);
    if (k >= 1 && k <= values.length) onChoose(k);
  };
  return (
    <figure class="score-chart">
      <figcaption class="field-label">{title}</figcaption>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true" onClick={onClick}>
        <rect x={x(current) - band / 2} width={band} height={HEIGHT} rx={3} />
        <path class="baseline" d={`M0 ${BOTTOM}H${WIDTH}`} />
        <polyline points={dots.map(({ k, value }) => `${x(k)},${y(value)}`).join(' ')} />
        {dots.map(({ k, value }) => (
          <circle
            key={k}
            cx={x(k)}
            cy={y(value)}
            r={k === suggested ? 5 : Math.min(2.5, band / 2)}
            data-suggested={k === suggested}
          />
        ))}
        {Array.from({ length: Math.floor(highestK / labelled) }, (_, i) => (i + 1) * labelled).map((k) => (
          <text key={k} x={Math.min(x(k), WIDTH - 9)} y={HEIGHT - 3}>
            {k}
          </text>
        ))}
      </svg>
    </figure>
  );
}
