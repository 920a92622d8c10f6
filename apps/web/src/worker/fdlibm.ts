// Powers and cosines, rounded as Node 20 rounds them: by the methods of Sun's fdlibm (e_pow.c, k_cos.c and k_sin.c).
import rempio2 from "@stdlib/math-base-special-rempio2";

const bits = new DataView(new ArrayBuffer(8));

function highWord(x: number): number {
  bits.setFloat64(0, x);
  return bits.getInt32(0);
}

function fromHighWord(high: number): number {
  bits.setInt32(0, high);
  bits.setInt32(4, 0);
  return bits.getFloat64(0);
}

/** The first 21 bits of x, whose products are exact. */
const head = (x: number): number => fromHighWord(highWord(x));
const twoTo = (n: number): number => fromHighWord((n + 1023) << 20);

function polynomial(x: number, coefficients: readonly number[]): number {
  let value = 0;
  for (let at = coefficients.length - 1; at >= 0; at--) value = coefficients[at] + x * value;
  return value;
}

// prettier-ignore
const [LOG, EXP, COS, SIN] = [
  [0.5999999999999946, 0.4285714285785502, 0.33333332981837743, 0.272728123808534, 0.23066074577556175, 0.20697501780033842],
  [0.16666666666666602, -0.0027777777777015593, 6.613756321437934e-5, -1.6533902205465252e-6, 4.1381367970572385e-8],
  [0.0416666666666666, -0.001388888888887411, 2.480158728947673e-5, -2.7557314351390663e-7, 2.087572321298175e-9, -1.1359647557788195e-11],
  [0.00833333333332249, -1.984126982985795e-4, 2.7557313707070068e-6, -2.5050760253406863e-8, 1.58969099521155e-10],
];
const SIN_CUBE = -0.16666666666666632;
// Each as a head and a tail: 2 / (3 ln 2), log2(1.5) and ln 2.
const [SCALE, SCALE_HEAD, SCALE_TAIL] = [0.9617966939259756, 0.9617967009544373, -7.028461650952758e-9];
const [LOG2_HEAD, LOG2_TAIL] = [0.5849624872207642, 1.350039202129749e-8];
const [LN2_HEAD, LN2_TAIL] = [0.6931471824645996, -1.904654299957768e-9];

/** As 2 ** (y log2 x), with the logarithm in two parts. Signs and the ends of the range are left to the engine. */
export function pow(x: number, y: number): number {
  if (y === 2) return x * x;
  if (y === 0.5 && x > 0) return Math.sqrt(x);
  if (x < 0 && Number.isInteger(y)) return (y % 2 === 0 ? 1 : -1) * pow(-x, y);
  if (!(x > 1e-300 && x < 1e300 && Math.abs(y) < 2e9) || y === 1) return x ** y;
  if (y === -1) return 1 / x;

  // x is m times 2 ** exponent, with m near a centre of 1 or 1.5.
  const fraction = highWord(x) & 0xfffff;
  const exponent = (highWord(x) >> 20) - 1023 + Number(fraction >= 0xbb67a);
  const k = Number(fraction > 0x3988e && fraction < 0xbb67a);
  const m = x * twoTo(-exponent);
  const centre = 1 + k / 2;
  const inverse = 1 / (m + centre);
  const s = (m - centre) * inverse;
  const sHead = head(s);
  const sumHead = fromHighWord(((highWord(m) >> 1) | 0x20000000) + 0x80000 + (k << 18));
  const sTail = inverse * (m - centre - sHead * sumHead - sHead * (m - (sumHead - centre)));
  const rest = s * s * (s * s) * polynomial(s * s, LOG) + sTail * (sHead + s);
  const seriesHead = head(3 + sHead * sHead + rest);
  const u = sHead * seriesHead;
  const v = sTail * seriesHead + (rest - (seriesHead - 3 - sHead * sHead)) * s;
  const product = head(u + v);
  const zHead = SCALE_HEAD * product;
  const zTail = SCALE_TAIL * product + (v - (product - u)) * SCALE + k * LOG2_TAIL;
  const logHead = head(zHead + zTail + k * LOG2_HEAD + exponent);
  const logTail = zTail - (logHead - exponent - k * LOG2_HEAD - zHead);

  const high = head(y) * logHead;
  const low = (y - head(y)) * logHead + y * logTail;
  const size = Math.abs(head(high + low));
  if (size > 1000) return x ** y;
  const whole = size > 0.5 ? Math.sign(high + low) * Math.round(size) : 0;
  const t = head(low + (high - whole));
  const tail = (low - (t - (high - whole))) * Math.LN2 + t * LN2_TAIL;
  const z = t * LN2_HEAD + tail;
  const w = tail - (z - t * LN2_HEAD);
  const c = z - z * z * polynomial(z * z, EXP);
  // fdlibm subtracts the last term after the division, and V8 before it.
  return (1 - ((z * c) / (c - 2 - (w + z * w)) - z)) * twoTo(whole);
}

export function cos(angle: number): number {
  const reduced = [0, 0];
  const quadrant = rempio2(angle, reduced) & 3;
  const [x, tail] = reduced;
  const z = x * x;
  const sign = quadrant === 1 || quadrant === 2 ? -1 : 1;
  if (quadrant % 2 === 1) return sign * (x - (z * (tail / 2 - z * x * polynomial(z, SIN)) - tail - z * x * SIN_CUBE));
  const high = highWord(Math.abs(x));
  const shift = high < 0x3fd33333 ? 0 : high > 0x3fe90000 ? 0.28125 : fromHighWord(high - 0x200000);
  return sign * (1 - shift - (z / 2 - shift - (z * (z * polynomial(z, COS)) - x * tail)));
}
