import type { JSX } from 'preact';
import { isShape, type Shape } from '../../data/generated/shapes.ts';
import { changeData, chooseShape } from '../../state/actions.ts';
import { brushable, brushRadius, chosenTool, type Tool, toggleTool, tool } from '../../state/editing.ts';
import { LIMITS, settings } from '../../state/settings.ts';
import { Button } from '../controls/Button.tsx';
import { Select } from '../controls/Choices.tsx';
import { NumberField } from '../controls/NumberField.tsx';
import { formatCount } from '../format.ts';
import { defineText } from '../language.ts';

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

function Size(): JSX.Element {
  const t = text();
  const n = settings.n.value;
  const setCount = (count: number): void => changeData({ n: count });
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
        {settings.data.value === 'blobs' && (
          <NumberField
            label={t.groups}
            value={settings.groups.value ?? settings.k.value}
            range={[1, LIMITS.k]}
            onChange={(groups) => changeData({ groups })}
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
  const t = text();
  const toggle = (wanted: Tool): void => {
    toggleTool(wanted);
    if (!brushable.value) chooseShape('blank');
  };
  const resize = (radius: number): void => {
    brushRadius.value = radius;
  };
  return (
    <div class="group">
      <h3>{t.brush}</h3>
      <div class="row">
        <Button icon="draw" label={t.draw} pressed={tool.value === 'draw'} onClick={() => toggle('draw')} />
        <Button
          icon="erase"
          label={t.erase}
          pressed={tool.value === 'erase'}
          unavailable={!brushable.value}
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
      <p class="note">
        {brushable.value ? t.brushNote : t.brushElsewhere(formatCount(LIMITS.brushedPoints))}
      </p>
    </div>
  );
}

export function DataPanel(): JSX.Element {
  const t = text();
  const data = settings.data.value;
  const generated = isShape(data);
  const choose = (shape: Shape | 'own'): void => {
    if (shape !== 'own') chooseShape(shape);
    if (shape === 'blank') chosenTool.value = 'draw';
  };
  return (
    <>
      <div class="group">
        <Select<Shape | 'own'>
          label={t.shape}
          value={generated ? data : 'own'}
          options={generated ? t.shapes : { own: t.own, ...t.shapes }}
          onChange={choose}
        />
        {generated && data !== 'blank' && <Size />}
      </div>
      <Brush />
    </>
  );
}
