import type { Feature, Geometry, MultiPolygon, Position } from 'geojson';
import isoCodes from 'i18n-iso-countries/codes.json' with { type: 'json' };
import { feature } from 'topojson-client';
import type { GeometryCollection, Topology } from 'topojson-specification';

type Atlas = Topology<{ countries: GeometryCollection<{ name: string }> }>;
type Polygon = Position[][];

export interface CountryShapes {
  type: 'FeatureCollection';
  /** Each is named by its ISO 3166 alpha-2 code. */
  features: Feature<MultiPolygon, { name: string }>[];
}

const CODE_BY_NUMBER = new Map(isoCodes.map(([code, , number]) => [number, code]));

/** The atlas draws these apart and gives them no number. Sources report them under these codes. */
const CODE_BY_NAME: Record<string, string> = {
  Kosovo: 'XK',
  Somaliland: 'SO',
  'N. Cyprus': 'CY',
};
const ANTARCTICA = 'AQ';

export function countryShapes(atlas: Atlas): CountryShapes {
  const polygonsByCode = new Map<string, Polygon[]>();
  for (const { id, properties, geometry } of feature(atlas, atlas.objects.countries).features) {
    const code = CODE_BY_NUMBER.get(String(id)) ?? CODE_BY_NAME[properties.name];
    if (!code || code === ANTARCTICA) continue;
    polygonsByCode.set(code, [...(polygonsByCode.get(code) ?? []), ...polygonsOf(geometry)]);
  }
  const features = [...polygonsByCode].map(([name, polygons]) => ({
    type: 'Feature' as const,
    properties: { name },
    geometry: { type: 'MultiPolygon' as const, coordinates: inOnePiece(polygons) },
  }));
  return { type: 'FeatureCollection', features };
}

function polygonsOf(geometry: Geometry): Polygon[] {
  if (geometry.type === 'Polygon') return [geometry.coordinates];
  return geometry.type === 'MultiPolygon' ? geometry.coordinates : [];
}

/**
 * The outlines of Russia and Fiji cross the antimeridian, which a flat map would draw as a band
 * across the world. Their western longitudes are carried on past 180° east.
 */
function inOnePiece(polygons: Polygon[]): Polygon[] {
  if (!polygons.flat().some(crossesAntimeridian)) return polygons;
  return polygons.map((rings) => rings.map((ring) => ring.map(eastward)));
}

function crossesAntimeridian(ring: Position[]): boolean {
  const longitudes = ring.map(([longitude = 0]) => longitude);
  return longitudes.some((each, at) => Math.abs(each - (longitudes[at - 1] ?? each)) > 180);
}

function eastward([longitude = 0, latitude = 0]: Position): Position {
  return [longitude < 0 ? longitude + 360 : longitude, latitude];
}
