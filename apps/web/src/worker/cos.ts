// The cosine as Node 20 rounds it: minimax polynomials on a quarter turn, with the coefficients of Sun's fdlibm.
import rempio2 from "@stdlib/math-base-special-rempio2";

const COS = [
  0.0416666666666666, -0.001388888888887411, 2.480158728947673e-5, -2.7557314351390663e-7, 2.087572321298175e-9,
  -1.1359647557788195e-11,
];
const SIN = [
  0.00833333333332249, -1.984126982985795e-4, 2.7557313707070068e-6, -2.5050760253406863e-8, 1.58969099521155e-10,
];
const SIN_CUBE = -0.16666666666666632;

const polynomial = (x: number, coefficients: readonly number[]): number =>
  coefficients.reduceRight((value, coefficient) => coefficient + x * value);

/** The first 21 bits of x. */
function head(x: number): number {
  const bits = new DataView(new ArrayBuffer(8));
  bits.setFloat64(0, x);
  bits.setInt32(4, 0);
  return bits.getFloat64(0);
}

export function cos(angle: number): number {
  const reduced = [0, 0];
  const quadrant = rempio2(angle, reduced) & 3;
  const [x, tail] = reduced;
  const z = x * x;
  const sign = quadrant === 1 || quadrant === 2 ? -1 : 1;
  if (quadrant % 2 === 1) return sign * (x - (z * (tail / 2 - z * x * polynomial(z, SIN)) - tail - z * x * SIN_CUBE));
  // Both 1 and x² / 2 are lowered by a number that subtracts exactly.
  const size = head(Math.abs(x));
  const shift = size < head(0.3) ? 0 : size > 0.78125 ? 0.28125 : size / 4;
  return sign * (1 - shift - (z / 2 - shift - (z * (z * polynomial(z, COS)) - x * tail)));
}
