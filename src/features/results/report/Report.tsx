import type { JSX } from 'preact';
import { paletteOf } from '../../../stage/palette.ts';
import { formatCount } from '../../../ui/format.ts';
import { defineText } from '../../../ui/language.ts';
import { useStore } from '../../../ui/store.ts';
import { Cards } from '../Cards.tsx';
import { Rank } from '../ColumnChart.tsx';
import { Charts, Findings, firstColumns, Summary } from '../Findings.tsx';
import findingsStyle from '../findings.css?inline';
import { badgesOf, Tag } from '../Tag.tsx';
import { Method, type MethodProps } from './Method.tsx';
import reportStyle from './report.css?inline';

const text = defineText(
  {
    title: (file: string) => `Clusters in ${file}`,
    untitled: 'Clusters',
    made: (date: string) => `Made with K-Means Live on ${date}`,
    picture: 'The rows as points, coloured by cluster',
    rest: 'The other columns, with the share explained:',
  },
  {
    title: (file) => `${file} のクラスタ`,
    untitled: 'クラスタ',
    made: (date) => `${date}、K-Means Live で作成`,
    picture: 'クラスタごとに色分けした各行の点',
    rest: 'そのほかの列と説明率：',
  },
);

/** Lines of charts in a section: about two sheets of paper. */
const LINES = 180;
const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";

const ChartsThenList: typeof Charts = ({ columns, badges }) => {
  const t = text(useStore());
  const drawn = firstColumns(columns, badges.length, LINES);
  const rest = columns.slice(drawn.length);
  return (
    <>
      <Charts columns={drawn} badges={badges} />
      {rest.length > 0 && (
        <>
          <p class="about rest">{t.rest}</p>
          <div class="ranking">
            {rest.map((column, i) => (
              <div key={i}>
                <Rank column={column} />
              </div>
            ))}
          </div>
        </>
      )}
    </>
  );
};

/** The head and body of the report's page. `picture` is a data URL. */
export function Report({ picture, ...props }: MethodProps & { picture: string }): JSX.Element {
  const store = useStore();
  const t = text(store);
  const { source, run, results } = props;
  const badges = badgesOf(results.sizes.length, run.names, paletteOf('annotated', false));
  const title = source.kind === 'table' ? t.title(source.name) : t.untitled;
  return (
    <>
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content={POLICY} />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{title}</title>
        <style>{reportStyle + findingsStyle}</style>
      </head>
      <body>
        <main class="findings">
          <header>
            <h1>{title}</h1>
            <p class="note">
              {t.made(new Date().toLocaleDateString(store.language.value, { dateStyle: 'long' }))}
            </p>
          </header>
          <section>
            <Summary results={results} />
            <figure class="picture">
              <img src={picture} alt={t.picture} />
              <figcaption>
                {badges.map((badge, cluster) => (
                  <span key={cluster}>
                    <Tag badge={badge} /> ({formatCount(results.sizes[cluster])})
                  </span>
                ))}
              </figcaption>
            </figure>
            <Cards results={results} badges={badges} />
          </section>
          <Findings results={results} badges={badges} Columns={ChartsThenList} />
          <Method {...props} />
        </main>
      </body>
    </>
  );
}
