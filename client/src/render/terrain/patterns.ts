// The pixel textures. Each is a rule for one texel of a 32 by 32 tile that spans 4 by 4 blocks,
// and is tinted by a block's colours when drawn. On a side, y runs upward.
import { scatter } from "../numbers";

export const tileTexels = 32;
export const tileBlocks = 4;

export interface Texel {
  /** Multiplies the colour. */
  shade: number;
  /** How far the colour turns into the block's top colour. */
  accent?: number;
  /** How far it turns into cream. */
  cream?: number;
  alpha?: number;
}
type Pattern = (x: number, y: number) => Texel;

/** From -1 to 1, the same over each cell of `width` by `height` texels. */
function speckle(x: number, y: number, salt: number, width = 1, height = width): number {
  return scatter(Math.floor((x & 31) / width), Math.floor((y & 31) / height), salt) * 2 - 1;
}

const plain: Pattern = (x, y) => ({ shade: 1 + 0.025 * speckle(x, y, 1, 2) });

const soil: Pattern = (x, y) => ({
  shade: 1 + 0.035 * speckle(x, y, 2, 2) + 0.02 * speckle(x, y, 3, 8),
  cream: speckle(x, y, 4, 2, 1) > 0.93 ? 0.25 : 0,
});

const lawn: Pattern = (x, y) => {
  const blade = speckle(x, y, 5, 1, 2);
  const tone = 0.025 * speckle(x, y, 6, 8) + 0.025 * speckle(x, y, 7, 2);
  return { shade: 1 + tone + (blade > 0.88 ? 0.09 : 0) - (blade < -0.88 ? 0.08 : 0) };
};

const turf: Pattern = (x, y) => ({
  ...soil(x, y),
  accent: Number((y & 7) > 4.5 + 1.4 * speckle(x, 0, 8)),
});

/** Courses of bricks or boards, each shifted by `stagger`, with dark joints and a lit upper edge. */
function courses(width: number, height: number, stagger: number, joint: number): Pattern {
  return (x, y) => {
    const along = x + Math.floor(y / height) * stagger;
    if (y % height === 0 || along % width === 0) return { shade: joint };
    const tone = 0.06 * speckle(along, y, 9, width, height) + 0.025 * speckle(x, y, 10, 2, 1);
    return { shade: 1 + tone + (y % height === height - 1 ? 0.05 : 0) };
  };
}
const planks = courses(16, 4, 6, 0.8);
const cobbles = courses(8, 4, 3, 0.86);

const stone: Pattern = (x, y) => ({
  shade: cobbles(x, y).shade + 0.04 * speckle(x, y, 11, 2),
  accent: Number(speckle(x, y, 12, 4, 2) > 0.55),
});

// Gaps and nails, so that it is told from sound planks without colour.
const creaky: Pattern = (x, y) => {
  if (y % 4 === 0) return { shade: 0.45 };
  if (y % 4 === 2 && x % 8 === 1) return { shade: 0.5 };
  return { shade: 1.03 + 0.1 * speckle(x, y, 13, 8, 4) + 0.03 * speckle(x, y, 14, 4, 1) };
};

const bark: Pattern = (x, y) => {
  const furrow = speckle(x, y + 3 * x, 15, 1, 8);
  return { shade: 1 + 0.1 * furrow - (furrow < -0.65 ? 0.12 : 0) };
};

const leaves: Pattern = (x, y) => {
  const clump = speckle(x + 2 * (y >> 2), y, 16, 4);
  const leaf = speckle(x + (y >> 1), y, 17, 2);
  return { shade: 1 + 0.08 * clump + 0.08 * leaf, cream: leaf > 0.86 ? 0.14 : 0 };
};

const bush: Pattern = (x, y) => {
  const frond = (y + Math.abs((x & 3) - 2) + 2 * (x >> 2)) & 3;
  const blossom = speckle(x, y, 18) > 0.95;
  return { shade: 0.88 + 0.09 * frond + 0.06 * speckle(x, y, 19, 4), cream: blossom ? 0.8 : 0 };
};

const spots: Pattern = (x, y) => {
  const across = x + 4 * (y >> 3);
  const size = 1.9 + 0.9 * speckle(across, y, 20, 8);
  const inSpot = Math.hypot((across & 7) - 3.5, (y & 7) - 3.5) < size && size > 1.5;
  return { ...plain(x, y), cream: Number(inSpot) };
};

const glass: Pattern = (x, y) => {
  if (x % 16 === 0 || y % 16 === 0) return { shade: 0.8, alpha: 0.75 };
  const glint = [3, 4, 7].includes((x - y) & 15);
  return { shade: 1, cream: glint ? 0.9 : 0, alpha: glint ? 0.5 : 0.26 };
};

const bars: Pattern = (x, y) => ({
  shade: x % 4 === 1 ? 1.15 : 0.9,
  alpha: Number(x % 4 === 1 || y % 8 === 3),
});

/** A framed and braced face of `size` texels. */
function crate(size: number, frame: number): Pattern {
  return (x, y) => {
    const [across, up] = [x % size, y % size];
    const inset = Math.min(across, up, size - 1 - across, size - 1 - up);
    const offBrace = Math.abs(across - up);
    const grain = 0.03 * speckle(x, y, 21, 4, 1);
    if (inset < frame || offBrace < frame) return { shade: (inset === 0 ? 0.95 : 1.1) + grain };
    const inShade = frame > 1 && (inset === frame || offBrace === frame || across % 6 === 1);
    return { shade: (inShade ? 0.66 : 0.86) + grain };
  };
}

const tiles: Pattern = (x, y) => {
  if (x % 8 === 0 || y % 8 === 0) return { shade: 0.87 };
  return { shade: (((x ^ y) & 8) === 0 ? 1 : 0.93) + 0.012 * speckle(x, y, 22, 2) };
};

const carpet: Pattern = (x, y) => {
  const diamond = Math.abs((x & 7) - 4) + Math.abs((y & 7) - 4);
  return { shade: diamond === 4 ? 0.9 : 1 + 0.02 * speckle(x, y, 23), cream: diamond ? 0 : 0.3 };
};

const metal: Pattern = (x, y) => {
  if (x % 8 === 0 || y % 8 === 0) return { shade: 0.82 };
  const rivet = (x & 3) === 2 && (y & 3) === 2;
  return { shade: 0.96 + 0.015 * (y & 7), cream: rivet ? 0.3 : 0 };
};

const water: Pattern = (x, y) => ({
  shade: 1 + 0.04 * speckle(x, y, 24, 8, 2),
  cream: speckle(x + 3 * y, y, 25, 4, 1) > 0.88 ? 0.45 : 0,
  alpha: 0.82,
});

/** From eight rows of text, top first: `|` is stalk, `o` is bloom and `*` is its heart. */
function sprite(picture: string): Pattern {
  const rows = picture.split(" ");
  return (x, y) => {
    const mark = rows[7 - (y & 7)][x & 7];
    const accent = Number(mark === "o" || mark === "*");
    const shade = mark === "*" ? 0.8 : 0.92 + 0.04 * (y & 7);
    return { shade, accent, alpha: Number(mark !== ".") };
  };
}
const flower = sprite("........ ........ ...o.... ..o*o... ...o..o. ...|..|. ..||.|.. ...|.|..");
const tuft = sprite("........ ........ ........ ........ ...|.... .|.|..|. .|.|.|.. ..||||..");

/** By texture name: the pattern of the sides, then that of the top where it differs. */
export const patterns: Record<string, readonly [Pattern, Pattern?]> = {
  plain: [plain],
  grass: [turf, lawn],
  soil: [soil],
  stone: [stone],
  bricks: [courses(8, 4, 4, 0.78)],
  planks: [planks],
  creaky: [creaky],
  bark: [bark, (x, y) => bark(y, x)],
  leaves: [leaves],
  bush: [bush],
  spots: [spots],
  glass: [glass],
  bars: [bars],
  crate: [crate(8, 1)],
  tiles: [tiles],
  carpet: [carpet],
  metal: [metal],
  water: [water],
  flower: [flower],
  tuft: [tuft],
  glow: [plain],
  // Stretched over a crate that is built of many small blocks.
  whole_crate: [crate(32, 3)],
};

const indices = new Map(Object.keys(patterns).map((name, index) => [name, index]));
export const layerCount = indices.size * 2;

export function layerOf(texture: string, top: boolean): number {
  return (indices.get(texture) ?? 0) * 2 + Number(top);
}

/** Every layer, as bytes of half the shade, accent, cream and alpha. */
export function paintLayers(): Uint8Array {
  const bytes = new Uint8ClampedArray(layerCount * tileTexels * tileTexels * 4);
  const layerBytes = tileTexels * tileTexels * 4;
  const paint = (pattern: Pattern, at: number) => {
    for (let texel = 0; texel < tileTexels * tileTexels; ++texel) {
      const { shade, accent = 0, cream = 0, alpha = 1 } = pattern(texel & 31, texel >> 5);
      bytes[at++] = shade * 127.5;
      bytes[at++] = accent * 255;
      bytes[at++] = cream * 255;
      bytes[at++] = alpha * 255;
    }
  };
  Object.values(patterns).forEach(([side, top], index) => {
    const at = 2 * index * layerBytes;
    paint(side, at);
    if (top) paint(top, at + layerBytes);
    else bytes.copyWithin(at + layerBytes, at, at + layerBytes);
  });
  return new Uint8Array(bytes.buffer);
}
