import type { JSX } from 'preact';
import type { Shape } from '../../data/generated/shapes.ts';
import type { Generated } from '../../data/generated/source.ts';
import { LIMITS } from '../../data/schemas.ts';
import { generate } from '../../state/commands.ts';
import { openShape } from '../../state/editing.ts';
import type { Tool } from '../../state/store.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { Select } from '../../ui/controls/Choices.tsx';
import { NumberField } from '../../ui/controls/NumberField.tsx';
import { formatCount } from '../../ui/format.ts';
import { defineText } from '../../ui/language.ts';
import { createPicture } from '../../ui/stage/picture.ts';
import { useStore } from '../../ui/store.ts';

const text = defineText(
  {
    shape: 'Shape',
    own: 'Your own data',
    shapes: {
      original: 'The original’s',
      blobs: 'Blobs',
      uniform: 'Uniform',
      rings: 'Rings',
      moons: 'Moons',
      stretched: 'Stretched',
      sizes: 'Unequal sizes',
      spreads: 'Unequal spreads',
      outliers: 'Outliers',
      smiley: 'Smiley',
      blank: 'Blank, to draw on',
    } satisfies Record<Shape, string>,
    count: 'Number of points',
    groups: 'Blobs',
    brush: 'Brush',
    draw: 'Draw',
    erase: 'Erase',
    brushSize: 'Brush size',
    brushNote: 'What you draw is kept in the address, and Undo takes back a stroke.',
    brushElsewhere: (limit: string) =>
      `The brush works on generated sets of up to ${limit} points. Draw opens a blank one.`,
  },
  {
    shape: '形',
    own: '自分のデータ',
    shapes: {
      original: '原作のデータ',
      blobs: '丸いかたまり',
      uniform: '一様分布',
      rings: '二重の輪',
      moons: '三日月',
      stretched: '細長いかたまり',
      sizes: '点の数に偏り',
      spreads: '広がりに偏り',
      outliers: '外れ値あり',
      smiley: 'スマイル',
      blank: '白紙（手描き用）',
    },
    count: '点の数',
    groups: 'かたまりの数',
    brush: 'ブラシ',
    draw: '描く',
    erase: '消す',
    brushSize: 'ブラシの太さ',
    brushNote: '描いた点は URL に保存されます。「元に戻す」で1筆ずつ取り消せます。',
    brushElsewhere: (limit) =>
      `ブラシは ${limit} 点までの生成データで使えます。「描く」を押すと白紙を開きます。`,
  },
);

const SIZES = [200, 1600, 100_000, 1_000_000];

function Size({ source }: { source: Generated }): JSX.Element {
  const store = useStore();
  const t = text(store);
  const n = source.count;
  const setCount = (count: number): void => store.restart(generate({ count }));
  return (
    <>
      <div class="row">
        <NumberField
          label={t.count}
          value={n}
          range={[1, LIMITS.points]}
          format={formatCount}
          onChange={setCount}
        />
        {source.shape === 'blobs' && (
          <NumberField
            label={t.groups}
            value={source.groups}
            range={[1, LIMITS.k]}
            onChange={(groups) => store.restart(generate({ groups }))}
          />
        )}
      </div>
      <div class="row">
        {SIZES.map((count) => (
          <Button
            key={count}
            label={formatCount(count)}
            pressed={count === n}
            onClick={() => count === n || setCount(count)}
          />
        ))}
      </div>
    </>
  );
}

function Brush(): JSX.Element {
  const store = useStore();
  const t = text(store);
  const { brushable } = store.traits.value;
  const { brushRadius } = store.part(createPicture);
  const toggle = (wanted: Tool): void => {
    if (!brushable) openShape(store, 'blank');
    else store.toggleTool(wanted);
  };
  const resize = (radius: number): void => {
    brushRadius.value = radius;
  };
  return (
    <div class="group">
      <h3>{t.brush}</h3>
      <div class="row">
        <Button
          icon="draw"
          label={t.draw}
          pressed={store.tool.value === 'draw'}
          onClick={() => toggle('draw')}
        />
        <Button
          icon="erase"
          label={t.erase}
          pressed={store.tool.value === 'erase'}
          unavailable={!brushable}
          onClick={() => toggle('erase')}
        />
        <div class="field">
          <input
            type="range"
            min={4}
            max={80}
            step={4}
            value={brushRadius.value}
            title={t.brushSize}
            aria-label={t.brushSize}
            onInput={(event) => resize(event.currentTarget.valueAsNumber)}
          />
        </div>
      </div>
      <p class="note">{brushable ? t.brushNote : t.brushElsewhere(formatCount(LIMITS.brushedPoints))}</p>
    </div>
  );
}

export function PointsPanel(): JSX.Element {
  const store = useStore();
  const t = text(store);
  const source = store.source.value;
  const generated = source.kind === 'generated' ? source : null;
  return (
    <>
      <div class="group">
        <Select<Shape | 'own'>
          label={t.shape}
          value={generated?.shape ?? 'own'}
          options={generated ? t.shapes : { own: t.own, ...t.shapes }}
          onChange={(shape) => shape === 'own' || openShape(store, shape)}
        />
        {generated && generated.shape !== 'blank' && <Size source={generated} />}
      </div>
      <Brush />
    </>
  );
}
