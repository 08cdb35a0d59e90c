import type { PhotoProblems } from '../../data/problem.ts';
import { formatCount as n } from '../../ui/format.ts';
import { defineText } from '../../ui/language.ts';
import type { Wordings } from '../../ui/problem-text.ts';

export const photoProblems = defineText<Wordings<PhotoProblems>>(
  {
    'photo-too-large': (p) =>
      `This image is ${n(p.width)} × ${n(p.height)} pixels, more than the limit of ${p.limit} megapixels. Save a smaller copy and open that.`,
    'photo-file-too-large': (p) =>
      `This image is larger than the limit of ${n(p.limit)} MB. Save a smaller copy and open that.`,
    'photo-not-decoded': () =>
      'This browser cannot decode this image. It may be damaged, or in a format such as HEIC, TIFF or RAW. Save it as a JPEG or PNG and open that.',
    'photo-clear': () => 'Every pixel of this image is transparent, so it has no colours to cluster.',
  },
  {
    'photo-too-large': (p) =>
      `この画像は ${n(p.width)} × ${n(p.height)} ピクセルで、上限の ${n(p.limit * 100)} 万画素を超えています。縮小したものを開いてください。`,
    'photo-file-too-large': (p) =>
      `この画像は上限の ${n(p.limit)} MB を超えています。縮小したものを開いてください。`,
    'photo-not-decoded': () =>
      'このブラウザーではこの画像を読み込めません。壊れているか、HEIC・TIFF・RAW などの形式の可能性があります。JPEG か PNG で保存し直して開いてください。',
    'photo-clear': () => 'この画像はすべての画素が透明で、クラスタリングする色がありません。',
  },
);
