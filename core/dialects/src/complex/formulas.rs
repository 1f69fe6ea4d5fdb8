//! Complex functions in terms of real ones. They avoid overflow in between, and keep small results.

use super::reals::{Operand, Real};

const INFINITY: f64 = f64::INFINITY;

/// The real part and the imaginary one.
pub(super) type Complex<'s> = [Real<'s>; 2];

fn pick<'s>(condition: Real<'s>, [a, b]: Complex<'s>, [c, d]: Complex<'s>) -> Complex<'s> {
    [condition.pick(a, c), condition.pick(b, d)]
}

fn is_zero([x, y]: Complex<'_>) -> Real<'_> {
    x.equals(0.0) & y.equals(0.0)
}

/// A product in which a zero `factor` wins over infinity.
fn scale<'s>(value: Real<'s>, factor: Real<'s>) -> Real<'s> {
    factor.equals(0.0).pick(factor, value * factor)
}

/// The greater magnitude of the parts, and the square of the lesser over it.
fn proportions([x, y]: Complex<'_>) -> (Real<'_>, Real<'_>) {
    let (greater, lesser) = (x.abs().max(y.abs()), x.abs().min(y.abs()));
    let ratio = greater.equals(lesser).pick(1.0, lesser / greater);
    let has_infinity = x.is_infinite() | y.is_infinite();
    (has_infinity.pick(INFINITY, greater), has_infinity.pick(0.0, ratio * ratio))
}

pub(super) fn abs(z: Complex<'_>) -> Real<'_> {
    let (greater, square) = proportions(z);
    greater * (square + 1.0).sqrt()
}

pub(super) fn mul<'s>([a, b]: Complex<'s>, [c, d]: Complex<'s>) -> Complex<'s> {
    [a * c - b * d, a * d + b * c]
}

pub(super) fn plain_div<'s>([a, b]: Complex<'s>, [c, d]: Complex<'s>) -> Complex<'s> {
    let norm = c * c + d * d;
    [(a * c + b * d) / norm, (b * c - a * d) / norm]
}

/// Smith's division, with the limits that C gives for zeros and infinities.
pub(super) fn div<'s>([a, b]: Complex<'s>, [c, d]: Complex<'s>) -> Complex<'s> {
    let swaps = c.abs().is_below(d.abs());
    let ([p, q], [r, s]) = (pick(swaps, [b, -a], [a, b]), pick(swaps, [d, -c], [c, d]));
    let ratio = s / r;
    let divisor = r + s * ratio;
    let quotient = [(p + q * ratio) / divisor, (q - p * ratio) / divisor];

    let direction = |part: Real<'s>| part.is_infinite().pick(1.0, part.number(0.0)).copysign(part);
    let by_zero = [a, b].map(|part| c.number(INFINITY).copysign(c) * part);
    let of_infinity = mul([a, b].map(direction), [c, -d]).map(|part| part * INFINITY);
    let by_infinity = mul([a, b], [c, -d].map(direction)).map(|part| part * 0.0);
    let limit = pick((c.is_infinite() | d.is_infinite()) & a.is_finite() & b.is_finite(), by_infinity, quotient);
    let limit = pick((a.is_infinite() | b.is_infinite()) & c.is_finite() & d.is_finite(), of_infinity, limit);
    let is_number = quotient[0].is_ordered_with(quotient[0]) | quotient[1].is_ordered_with(quotient[1]);
    pick(is_number, quotient, pick(is_zero([c, d]), by_zero, limit))
}

pub(super) fn sign(z: Complex<'_>) -> Complex<'_> {
    let length = abs(z);
    pick(is_zero(z), z, z.map(|part| part / length))
}

pub(super) fn sqrt([x, y]: Complex<'_>) -> Complex<'_> {
    // Halving first keeps a large sum finite, and halving last keeps a tiny one from vanishing.
    let (length, half) = (abs([x, y]), abs([x * 0.5, y * 0.5]));
    let large = (x.abs() * 0.5 + half).sqrt();
    let major = length.is_above(1.0).pick(large, ((x.abs() + length) * 2.0).sqrt() * 0.5);
    let minor = major.equals(0.0).pick(major, y.abs() / (major * 2.0));
    let root = pick(x.is_below(0.0), [minor, major.copysign(y)], [major, minor.copysign(y)]);
    pick(y.is_infinite(), [y.abs(), y], root)
}

pub(super) fn rsqrt(z: Complex<'_>) -> Complex<'_> {
    div([z[0].number(1.0), z[0].number(0.0)], sqrt(z))
}

pub(super) fn exp([x, y]: Complex<'_>) -> Complex<'_> {
    let (whole, root) = (x.exp(), (x * 0.5).exp());
    let stretch = |part| whole.is_infinite().pick(root * part * root, whole * part);
    [stretch(y.cos()), y.equals(0.0).pick(y, stretch(y.sin()))]
}

pub(super) fn expm1([x, y]: Complex<'_>) -> Complex<'_> {
    let ([real, imaginary], half) = (exp([x, y]), (y * 0.5).sin());
    [x.is_above(1.0).pick(real - 1.0, x.exp_m1() * y.cos() - half * half * 2.0), imaginary]
}

pub(super) fn log([x, y]: Complex<'_>) -> Complex<'_> {
    let (greater, square) = proportions([x, y]);
    [greater.ln() + square.ln_1p() * 0.5, y.atan2(x)]
}

pub(super) fn log1p([x, y]: Complex<'_>) -> Complex<'_> {
    let [real, imaginary] = log([x + 1.0, y]);
    let is_small = x.abs().max(y.abs()).is_below(0.5);
    [is_small.pick((x * (x + 2.0) + y * y).ln_1p() * 0.5, real), imaginary]
}

pub(super) fn pow<'s>(base: Complex<'s>, [c, d]: Complex<'s>) -> Complex<'s> {
    let ([length, angle], zero) = (log(base), 0.0.beside(c));
    let power = exp([scale(length, c) - scale(angle, d), scale(angle, c) + scale(length, d)]);
    let power = pick(is_zero(base) & c.is_above(0.0), [zero, zero], power);
    pick(base[0].equals(1.0) & base[1].equals(0.0), [base[0], zero], power)
}

pub(super) fn sin([x, y]: Complex<'_>) -> Complex<'_> {
    [scale(y.cosh(), x.sin()), x.cos() * y.sinh()]
}

pub(super) fn cos([x, y]: Complex<'_>) -> Complex<'_> {
    [x.cos() * y.cosh(), -scale(y.sinh(), x.sin())]
}

/// Kahan's form.
pub(super) fn tanh([x, y]: Complex<'_>) -> Complex<'_> {
    let (tangent, sinh, limit) = (y.tan(), x.sinh(), x.tanh());
    let stretched = (tangent * tangent + 1.0) * sinh;
    let divisor = stretched * sinh + 1.0;
    let far = [limit, y.sin() * y.cos() * 4.0 * (x.abs() * -2.0).exp()];
    pick(limit.abs().equals(1.0), far, [stretched * x.cosh() / divisor, tangent / divisor])
}

pub(super) fn tan([x, y]: Complex<'_>) -> Complex<'_> {
    let [real, imaginary] = tanh([-y, x]);
    [imaginary, -real]
}

/// `-i log((x + i y) / sqrt(x² + y²))`
pub(super) fn atan2<'s>(y: Complex<'s>, x: Complex<'s>) -> Complex<'s> {
    let ([a, b], [c, d]) = (mul(x, x), mul(y, y));
    let [real, imaginary] = log(div([x[0] - y[1], x[1] + y[0]], sqrt([a + c, b + d])));
    [imaginary, -real]
}
