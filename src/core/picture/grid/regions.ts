import { distanceBetween, type Mapping, type PixelPosition, type Pyramid } from '../pixels/raster';
import {
  areaOf,
  areNear,
  boxAround,
  cornersOf,
  flattening,
  perspectiveOf,
  squarenessOf,
  type Quadrilateral,
} from './quadrilateral';
import { findShapes, type InkShape } from './shapes';

/** A part of the picture that may hold a grid, and the way to straighten it. */
export interface Region {
  readonly corners: Quadrilateral;
  /** From the unit square to the picture. */
  readonly mapping: Mapping;
}

const OVERVIEW_PIXELS = 600_000;
const MOST_REGIONS = 28;

/** The most promising first: those that are large, square and found many times. */
export function findRegions(picture: Pyramid): Region[] {
  const { width, height } = picture.full;
  const step = Math.max(1, Math.sqrt((width * height) / OVERVIEW_PIXELS));
  const overview = picture.sample((x, y) => [x, y], {
    left: 0,
    top: 0,
    step,
    width: Math.ceil(width / step),
    height: Math.ceil(height / step),
  });
  const found = [
    ...findShapes(overview).flatMap((shape) =>
      regionsAround(shape.map(([x, y]) => [x * step, y * step])),
    ),
    uprightRegion([
      [0, 0],
      [width, height],
    ]),
  ].filter(({ corners }) => squarenessOf(corners) > 0.28);

  const kinds: { region: Region; landmarks: PixelPosition[]; promise: number }[] = [];
  for (const region of found) {
    const { corners, mapping } = region;
    const landmarks = [
      ...corners,
      mapping(0.5, 0),
      mapping(1, 0.5),
      mapping(0.5, 1),
      mapping(0, 0.5),
    ];
    const side = Math.sqrt(areaOf(corners));
    const promise = (side * squarenessOf(corners) * centralityOf(corners, picture)) ** 3;
    const same = kinds.find((kind) => areNear(kind.landmarks, landmarks, 0.022 * side));
    if (same) same.promise += promise;
    else kinds.push({ region, landmarks, promise });
  }
  return kinds
    .sort((a, b) => b.promise - a.promise)
    .slice(0, MOST_REGIONS)
    .map(({ region }) => region);
}

/** 1 in the middle of the picture, where people put what they mean, and less toward its edges. */
export function centralityOf(corners: Quadrilateral, { full }: Pyramid): number {
  const [x, y] = perspectiveOf(corners).forth(0.5, 0.5);
  return 1 - 0.6 * distanceBetween([x / full.width, y / full.height], [0.5, 0.5]);
}

function regionsAround(shape: InkShape): Region[] {
  const [corners, upright] = [cornersOf(shape), uprightRegion(shape)];
  const share = areaOf(corners) / areaOf(upright.corners);
  // On a screen, whatever touches the grid skews its corners, but not its box.
  return [
    ...(share > 0.7 ? [upright] : []),
    ...(share > 0.4 && squarenessOf(corners) > 0.4
      ? [{ corners, mapping: flattening(shape, corners) }]
      : []),
  ];
}

function uprightRegion(shape: InkShape): Region {
  const corners = boxAround(shape);
  return { corners, mapping: perspectiveOf(corners).forth };
}
