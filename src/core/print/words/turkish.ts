import type { Words } from './words';

export const TURKISH: Words = {
  name: 'Adı soyadı',
  date: 'Tarih',
  answers: 'Çözümler',
  contents: 'İçindekiler',
  howToPlay: 'Nasıl oynanır?',
  example: 'Örnek',
  and: 've',
  or: 'veya',
  levels: { easy: 'kolay', medium: 'orta', hard: 'zor', expert: 'çok zor', extreme: 'aşırı zor' },
  flaws: { none: 'çözümü yok', multiple: 'birden çok çözüm', unknown: 'tek çözüm kanıtlanmadı' },
  puzzle: (number) => `Bulmaca ${number}`,
  puzzleCount: (count) => `${count} bulmaca`,
  sheet: (number) => `Kâğıt ${number}`,
  sheetOf: (number, count) => `Kâğıt ${number}/${count}`,
  set: (number) => `Takım ${number}`,
  range: (first, last) => `${first}–${last}`,
  digits: (digits) => `Sayılar: ${digits}`,
  hiddenSigns: 'Gizli işlemler',
  rules: {
    fill: (digits) =>
      `Tabloyu ${digits} sayılarıyla doldur. Her sayı her satırda ve her sütunda bir kez bulunmalı.`,
    fillBySize:
      'Tabloyu 1’den tablonun boyutuna kadar olan sayılarla doldur. Her sayı her satırda ve her sütunda bir kez bulunmalı.',
    fillAsNamed:
      'Tabloyu altında yazan sayılarla, yazmıyorsa 1’den tablonun boyutuna kadar olan sayılarla doldur. Her sayı her satırda ve her sütunda bir kez bulunmalı.',
    targetAndSign:
      'Kalın çizgili her bölgedeki sayılar, gösterilen işlemle o bölgenin sonucunu vermeli.',
    target: 'Kalın çizgili her bölgedeki sayılar o bölgenin sonucunu vermeli.',
    hidden: (two, more) =>
      `İşaret yoksa iki karede ${two} kullanılır, daha çok karede ${more} kullanılır.`,
    largestFirst: (signs) => `Bölgede ${signs} ile işlem yaparken en büyük sayıdan başla.`,
    zero: '0 bölünebilir ve sonuç 0 olur, ama hiçbir sayı 0’a bölünemez.',
    given: 'Tek kareli bölge kendi sayısını gösterir.',
    repeat: 'Bir sayı bölge içinde tekrar edebilir, ama satırda veya sütunda edemez.',
  },
  steps: {
    given: 'Bu tabloya 1, 2 ve 3 yazılır. Tek kareli bölgeden başla: sayısı 3.',
    pair: (calculation) =>
      `Gri bölgeye yalnızca 1 ve 3 uyar: ${calculation}. Üst satırda 3 var, bu yüzden 3, 1’in altına gelir.`,
    rest: (calculation) =>
      `Her satır ve sütunda 1, 2 ve 3 olmalı. Gerisi buradan çıkar. Bölgeleri kontrol et: ${calculation}.`,
  },
  request: {
    only: (signs) => `yalnızca ${signs}`,
    givens: (count) => `${count} hazır sayı`,
    largestCage: (cells) => `en büyük bölge ${cells}`,
    anySize: (signs) => `${signs} her boyutta`,
    symmetry: (id) => `simetri ${id}`,
    technique: (id) => `teknik ${id}`,
    seed: (seed) => `tohum ${seed}`,
  },
};
