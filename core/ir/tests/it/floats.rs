//! `ApFloat` against `rustc_apfloat` and exact rational arithmetic, on seeded random values.

use ferrule_ir::ErrorKind;
use ferrule_ir::number::{ApFloat, ApInt, FloatFormat, FloatLayout, NonFinite, Rounding};
use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{Signed, Zero};
use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};
use rustc_apfloat::{Float, FloatConvert, Round, Status, ieee, ppc};

use crate::integers::random_int;

fn random_float(rng: &mut StdRng, format: FloatFormat) -> ApFloat {
    ApFloat::from_bits(format, random_int(rng, format.width()))
}

fn random_format(rng: &mut StdRng, most_exponent: u32, most_significand: u32) -> FloatFormat {
    use NonFinite::{Ieee, NanAllOnes, NanNegativeZero};
    loop {
        let mut layout = FloatLayout::ieee(rng.random_range(2..=most_exponent), rng.random_range(0..=most_significand));
        layout.bias += rng.random_range(-4..5);
        layout.non_finite = [Ieee, NanAllOnes, NanNegativeZero, NonFinite::None][rng.random_range(0..4)];
        layout.signed = rng.random_ratio(4, 5);
        layout.has_zero = rng.random_ratio(4, 5);
        layout.explicit_integer_bit = rng.random_ratio(1, 5);
        if let Ok(format) = FloatFormat::new(layout) {
            return format;
        }
    }
}

/// Decimal text, and the number that it denotes.
fn random_decimal(rng: &mut StdRng, most_exponent: i32) -> (String, BigRational) {
    let most_digits = if rng.random() { 4 } else { 45 };
    let places = rng.random_range(0..most_digits);
    let digits: String = (0..=places).map(|_| rng.random_range('0'..='9')).collect();
    let exponent = rng.random_range(-most_exponent..=most_exponent);
    let scale = BigRational::from(BigInt::from(10)).pow(exponent - places);
    let text = format!("{}.{}e{exponent}", &digits[..1], &digits[1..]);
    (text, scale * digits.parse::<BigInt>().unwrap())
}

fn from_bits(format: FloatFormat, bits: u128) -> ApFloat {
    ApFloat::from_bits(format, ApInt::from_u128(128, bits))
}

fn to_library<F: Float>(float: &ApFloat) -> F {
    F::from_bits(float.bits().to_bigint(false).try_into().unwrap())
}

fn power_of_two(exponent: i64) -> BigRational {
    BigRational::from(BigInt::from(2)).pow(exponent as i32)
}

/// The number that the fields of a finite float denote.
fn rational(float: &ApFloat) -> Option<BigRational> {
    let layout = float.format().layout().unwrap();
    let mut rest = float.bits().to_bigint(false);
    let mut take = |count: u32| {
        let field = &rest % (BigInt::from(1) << count);
        rest >>= count;
        field
    };
    let stored = take(layout.significand_bits + u32::from(layout.explicit_integer_bit));
    let exponent = i64::try_from(take(layout.exponent_bits)).unwrap();
    let subnormal = exponent == 0 && layout.has_zero;
    let implied = BigInt::from(!subnormal && !layout.explicit_integer_bit) << layout.significand_bits;
    let scale = exponent + i64::from(subnormal) - i64::from(layout.bias) - i64::from(layout.significand_bits);
    let magnitude = power_of_two(scale) * (stored + implied);
    float.is_finite().then(|| if take(1).is_zero() { magnitude } else { -magnitude })
}

/// Asserts that `got` is `exact` rounded to nearest even, by the definition of rounding.
#[track_caller]
fn assert_rounds(format: FloatFormat, exact: &BigRational, got: ferrule_ir::Result<ApFloat>) {
    let layout = format.layout().unwrap();
    if exact.is_negative() && !layout.signed {
        return assert_eq!(got.unwrap_err().kind(), ErrorKind::Overflow);
    }
    let (magnitude, fraction) = (exact.abs(), i64::from(layout.significand_bits));
    let mut log = magnitude.numer().bits() as i64 - magnitude.denom().bits() as i64;
    log -= i64::from(power_of_two(log) > magnitude);
    let lowest = i64::from(layout.has_zero) - i64::from(layout.bias);
    let step = power_of_two(log.max(lowest) - fraction);
    let steps = &magnitude / &step;
    let mut count = steps.round().to_integer();
    if steps.fract() == power_of_two(-1) && count.bit(0) {
        count -= 1;
    }
    let mut expected = step * count;
    if !layout.has_zero {
        expected = expected.max(power_of_two(lowest));
    }
    let top = (1 << layout.exponent_bits) - i64::from(layout.bias);
    let largest = match layout.non_finite {
        NonFinite::Ieee => power_of_two(top - 1) - power_of_two(top - 2 - fraction),
        NonFinite::NanAllOnes if fraction == 0 => power_of_two(top - 2),
        NonFinite::NanAllOnes => power_of_two(top) - power_of_two(top - fraction),
        _ => power_of_two(top) - power_of_two(top - 1 - fraction),
    };
    let expected = (expected <= largest || layout.non_finite == NonFinite::None)
        .then(|| expected.min(largest))
        .map(|magnitude| if exact.is_negative() { -magnitude } else { magnitude });
    let got = got.unwrap();
    assert_eq!(rational(&got), expected, "{exact} in {layout:?}");
    assert_eq!(got.is_infinite(), expected.is_none() && layout.non_finite == NonFinite::Ieee);
}

fn read_literal(format: FloatFormat, text: &str) -> ApFloat {
    match ApInt::parse(format.width(), text) {
        Some(bits) if text.starts_with("0x") => ApFloat::from_bits(format, bits),
        _ => ApFloat::parse(format, text).unwrap(),
    }
}

#[test]
fn text_round_trips_in_random_formats() {
    let mut rng = StdRng::seed_from_u64(2);
    let mut formats: Vec<_> = (0..200).map(|n| random_format(&mut rng, 11, [4, 50, 130][n % 3])).collect();
    formats.extend([FloatFormat::F32, FloatFormat::F64, FloatFormat::F80, FloatFormat::DOUBLE_DOUBLE]);
    let mut decimals = 0;
    for format in formats {
        for _ in 0..20 {
            let float = random_float(&mut rng, format);
            let text = float.to_string();
            assert_eq!(read_literal(format, &text), float, "{format:?}");
            if let Ok(read) = ApFloat::parse(format, &random_decimal(&mut rng, 5).0) {
                let text = read.to_string();
                assert_eq!(read_literal(format, &text).to_string(), text);
            }
            decimals += usize::from(text.contains('.'));
        }
    }
    assert!(decimals > 3000, "only {decimals} literals are decimal");
}

#[test]
fn random_formats_agree_with_rational_arithmetic() {
    let mut rng = StdRng::seed_from_u64(3);
    for round in 0..1200 {
        let [format, other] = [(); 2].map(|()| random_format(&mut rng, 7, [3, 3, 55, 90][round % 4]));
        let (text, number) = random_decimal(&mut rng, if round % 3 == 0 { 40 } else { 3 });
        assert_rounds(format, &number, ApFloat::parse(format, &text));
        let whole = random_int(&mut rng, 20);
        let converted = ApFloat::from_int(format, &whole, true).map(|rounded| rounded.value);
        assert_rounds(format, &whole.to_bigint(true).into(), converted);

        let [a, b, c] = [(); 3].map(|()| random_float(&mut rng, format));
        let (Some(x), Some(y), Some(z)) = (rational(&a), rational(&b), rational(&c)) else {
            continue;
        };
        if let Ok(converted) = a.convert(other) {
            assert_eq!(converted.is_exact, rational(&converted.value).as_ref() == Some(&x));
        }
        assert_rounds(other, &x, a.convert(other).map(|rounded| rounded.value));
        assert_eq!(a.compare(&b), Some(x.cmp(&y)));
        assert_eq!(a.to_int(300, true).unwrap().value.to_bigint(true), x.to_integer());
        assert_rounds(format, &(&x + &y), a.add(&b));
        assert_rounds(format, &(&x - &y), a.sub(&b));
        if [&x, &y].iter().all(|factor| !factor.is_zero()) {
            assert_rounds(format, &(&x * &y), a.mul(&b));
            assert_rounds(format, &(&x / &y), a.div(&b));
            assert_rounds(format, &(&x * &y + z), a.fma(&b, &c));
        }
    }
}

#[track_caller]
fn assert_same<F: Float>(got: &ApFloat, expected: F) {
    if !(got.is_nan() && expected.is_nan()) {
        assert_eq!(*got, from_bits(got.format(), expected.to_bits()));
    }
}

/// The literal that MLIR makes from LLVM's conversions.
fn library_literal<F: Float>(value: F) -> String {
    let (short, long) = (format!("{value:#width$.6}", width = 0), value.to_string());
    if value.is_finite() && short.parse::<F>().is_ok_and(|read| read.bitwise_eq(value)) {
        short
    } else if value.is_finite() && long.contains('.') {
        long
    } else {
        format!("0x{:X}", value.to_bits())
    }
}

fn compare_with_library<F>(format: FloatFormat, most_exponent: i32)
where
    F: Float + FloatConvert<ieee::Half>,
    ieee::Double: FloatConvert<F>,
{
    let mut rng = StdRng::seed_from_u64(4);
    let modes = [
        (Rounding::NearestEven, Round::NearestTiesToEven),
        (Rounding::NearestAway, Round::NearestTiesToAway),
        (Rounding::TowardZero, Round::TowardZero),
        (Rounding::Up, Round::TowardPositive),
        (Rounding::Down, Round::TowardNegative),
    ];
    for round in 0..400 {
        let (text, _) = random_decimal(&mut rng, if round % 8 == 0 { most_exponent } else { 20 });
        let a = ApFloat::parse(format, &text).unwrap();
        let x: F = text.parse().ok().unwrap();
        assert_same(&a, x);
        if !a.is_nan() && (format.width() <= 64 || round % 8 != 0) {
            assert_eq!(a.to_string(), library_literal(x));
        }

        let b = random_float(&mut rng, format);
        let y: F = to_library(&b);
        assert_eq!((b.is_nan(), b.is_infinite(), b.is_zero()), (y.is_nan(), y.is_infinite(), y.is_zero()));
        if format.width() <= 64 && !b.is_nan() {
            assert_eq!(b.to_string(), library_literal(y));
        }
        assert_eq!(a.compare(&b), x.partial_cmp(&y));
        assert_same(&a.add(&b).unwrap(), (x + y).value);
        assert_same(&b.sub(&a).unwrap(), (y - x).value);
        assert_same(&a.mul(&b).unwrap(), (x * y).value);
        assert_same(&a.div(&b).unwrap(), (x / y).value);
        assert_same(&b.fma(&a, &b).unwrap(), y.mul_add(x, y).value);
        if format.width() <= 32 {
            assert_same(&b.rem(&a).unwrap(), (y % x).value);
        }

        let (ours, theirs) = modes[round % modes.len()];
        let half = FloatConvert::<ieee::Half>::convert_r(x, theirs, &mut false);
        let converted = a.convert_with(FloatFormat::F16, ours).unwrap();
        assert_same(&converted.value, half.value);
        assert!(a.is_nan() || converted.is_exact == (half.status == Status::OK));
        let double = ApFloat::parse(FloatFormat::F64, &text).unwrap();
        let narrowed: F = to_library::<ieee::Double>(&double).convert_r(theirs, &mut false).value;
        assert_same(&double.convert_with(format, ours).unwrap().value, narrowed);
        if format.width() > 8 {
            assert_same(&b.round_to_integral(ours).unwrap(), y.round_to_integral(theirs).value);
        }
    }
}

#[test]
fn known_formats_agree_with_rustc_apfloat() {
    compare_with_library::<ieee::Float8E5M2>(FloatFormat::F8E5M2, 6);
    compare_with_library::<ieee::Float8E4M3FN>(FloatFormat::F8E4M3FN, 3);
    compare_with_library::<ieee::Half>(FloatFormat::F16, 9);
    compare_with_library::<ieee::BFloat>(FloatFormat::BF16, 42);
    compare_with_library::<ieee::Single>(FloatFormat::F32, 46);
    compare_with_library::<ieee::Double>(FloatFormat::F64, 325);
    compare_with_library::<ieee::X87DoubleExtended>(FloatFormat::F80, 4960);
    compare_with_library::<ieee::Quad>(FloatFormat::F128, 4970);
}

#[test]
fn double_double_agrees_with_rustc_apfloat() {
    let mut rng = StdRng::seed_from_u64(5);
    for _ in 0..300 {
        let (text, _) = random_decimal(&mut rng, 325);
        let float = ApFloat::parse(FloatFormat::DOUBLE_DOUBLE, &text).unwrap();
        assert_same(&float, text.parse::<ppc::DoubleDouble>().unwrap());
    }
}

#[test]
fn square_roots_agree_with_the_hardware() {
    let mut rng = StdRng::seed_from_u64(6);
    for _ in 0..500 {
        let float = random_float(&mut rng, FloatFormat::F64);
        let expected = ApFloat::from(float.to_f64().sqrt());
        assert_same(&float.sqrt().unwrap(), to_library::<ieee::Double>(&expected));
    }
}

#[test]
fn wide_literals_keep_every_bit() {
    for (format, text, bits) in [
        (FloatFormat::F80, "1.986440e-25", 0x3FAC_F5E8_CBE4_AACB_99BD),
        (FloatFormat::F128, "1.000000e-01", 0x3FFB_9999_9999_9999_9999_9999_9999_999A),
        (FloatFormat::F8E5M3FNU, "1.146880e+05", 0xFE),
        (FloatFormat::F8E8M0FNU, "5.877470e-39", 0),
    ] {
        assert_eq!(read_literal(format, text), from_bits(format, bits));
        assert_eq!(from_bits(format, bits).to_string(), text);
    }
    let binary256 = FloatFormat::new(FloatLayout::ieee(19, 236)).unwrap();
    for format in [FloatFormat::F80, binary256] {
        assert_eq!(read_literal(format, "1.0e400").to_string(), "1.000000e+400");
    }
}

#[test]
fn a_huge_exponent_or_a_long_literal_is_cheap_and_right() {
    let parse = |text: &str| ApFloat::parse(FloatFormat::F16, text).unwrap().to_f64();
    assert_eq!(parse("1.0e99999999999999999999999"), f64::INFINITY);
    assert_eq!(parse("1.0e-99999999999999999999999"), 0.0);
    assert_eq!(parse("0.0e99999999999999999999999"), 0.0);
    let zeros = "0".repeat(200_000);
    assert_eq!(parse(&format!("2049.{zeros}")), 2048.0);
    assert_eq!(parse(&format!("2049.{zeros}1")), 2050.0);
    assert_eq!(parse(&format!("0.{zeros}5e200001")), 5.0);
}

#[test]
fn minimum_and_maximum_order_zeros_and_treat_nan_as_named() {
    let [zero, negative_zero, nan] = [0.0, -0.0, f32::NAN].map(ApFloat::from);
    assert_eq!(zero.minimum(&negative_zero), negative_zero);
    assert_eq!(negative_zero.max_num(&zero), zero);
    assert_eq!((zero.maximum(&nan), nan.maximum(&zero)), (nan.clone(), nan.clone()));
    assert_eq!((zero.min_num(&nan), nan.min_num(&zero)), (zero.clone(), zero));
}

#[test]
fn what_a_format_cannot_hold_is_refused() {
    assert!(ApFloat::from_f64(FloatFormat::F4E2M1FN, f64::NAN).is_err());
    assert!(ApFloat::parse(FloatFormat::F8E8M0FNU, "-1.0").is_err());
    assert!(ApFloat::parse(FloatFormat::F32, "inf").is_err());
    let error = FloatFormat::new(FloatLayout::ieee(20, 10)).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Limit);
    assert!(FloatFormat::new(FloatLayout::ieee(5, 0)).is_err());
}
