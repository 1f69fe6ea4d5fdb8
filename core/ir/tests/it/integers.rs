//! `ApInt` against unbounded integers, on seeded random values.

use ferrule_ir::number::ApInt;
use num_bigint::BigInt;
use num_integer::Integer;
use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};

/// Random bits, with edge values over-represented.
pub fn random_int(rng: &mut StdRng, width: u32) -> ApInt {
    let words: Vec<u64> = (0..width.div_ceil(64)).map(|_| rng.random()).collect();
    match rng.random_range(0..10) {
        0 => ApInt::from_i64(width, rng.random_range(-3..4)),
        1 => ApInt::signed_min(width).add(&ApInt::from_i64(width, rng.random_range(-2..3))),
        2 => ApInt::from_i64(width, rng.random()),
        _ => ApInt::from_words(width, &words),
    }
}

fn wrap(value: &BigInt, width: u32, signed: bool) -> BigInt {
    let modulus = BigInt::from(1) << width;
    let low = value.mod_floor(&modulus);
    if signed && width > 0 && low.bit(u64::from(width) - 1) { low - modulus } else { low }
}

fn for_random_pairs(check: impl Fn(&ApInt, &ApInt, bool)) {
    let mut rng = StdRng::seed_from_u64(1);
    for width in [0, 1, 2, 7, 32, 63, 64, 65, 127, 128, 129, 200] {
        for _ in 0..200 {
            let (a, b) = (random_int(&mut rng, width), random_int(&mut rng, width));
            check(&a, &b, rng.random());
        }
    }
}

#[test]
fn arithmetic_wraps_and_reports_overflow() {
    for_random_pairs(|a, b, signed| {
        let (width, x, y) = (a.width(), a.to_bigint(signed), b.to_bigint(signed));
        let expected = |exact: BigInt| (ApInt::from_bigint(width, &exact), wrap(&exact, width, signed) != exact);
        assert_eq!(a.overflowing_add(b, signed), expected(&x + &y));
        assert_eq!(a.overflowing_sub(b, signed), expected(&x - &y));
        assert_eq!(a.overflowing_mul(b, signed), expected(&x * &y));
        assert_eq!(a.mul(b).to_bigint(signed), wrap(&(&x * &y), width, signed));
        assert_eq!(a.mul_high(b, signed), expected((&x * &y) >> width).0);
        assert_eq!(a.pow(&ApInt::from_i64(8, 5)), expected(x.pow(5)).0);
        assert_eq!(a.compare(b, signed), x.cmp(&y));
        let divided = |divide: fn(&BigInt, &BigInt) -> BigInt| {
            let (result, overflow) = (!b.is_zero()).then(|| expected(divide(&x, &y)))?;
            (!overflow).then_some(result)
        };
        assert_eq!(a.div(b, signed), divided(|x, y| x / y));
        assert_eq!(a.rem(b, signed), divided(|x, y| x % y));
        assert_eq!(a.floor_div(b, signed), divided(Integer::div_floor));
        assert_eq!(a.ceil_div(b, signed), divided(Integer::div_ceil));
    });
}

#[test]
fn bit_operations_match_the_unsigned_value() {
    for_random_pairs(|a, b, signed| {
        let (width, x, y) = (a.width(), a.to_bigint(false), b.to_bigint(false));
        assert_eq!(a.and(b).to_bigint(false), &x & &y);
        assert_eq!(a.or(b).to_bigint(false), &x | &y);
        assert_eq!(a.xor(b).to_bigint(false), &x ^ &y);
        assert_eq!(u64::from(a.count_ones()), x.magnitude().count_ones());
        assert_eq!(u64::from(width - a.leading_zeros()), x.bits());
        assert_eq!(u64::from(a.trailing_zeros()), x.trailing_zeros().unwrap_or(width.into()));
        assert_eq!(a.resize_unsigned(width + 70).to_bigint(true), x);
        assert_eq!(a.resize_signed(width + 70).to_bigint(true), a.to_bigint(true));
        let amount = b.unsigned_word(0) as u32 % (width + 1);
        let shifted = |value: BigInt| (amount < width).then(|| ApInt::from_bigint(width, &value));
        assert_eq!(a.shl(amount), shifted(&x << amount));
        assert_eq!(a.shr(amount, signed), shifted(a.to_bigint(signed) >> amount));
    });
}

#[test]
fn text_and_bytes_round_trip() {
    for_random_pairs(|a, _, signed| {
        let (width, unsigned) = (a.width(), a.to_bigint(false));
        let (mut decimal, mut hex) = (String::new(), String::new());
        a.write_decimal(signed, &mut decimal);
        a.write_hex(&mut hex);
        assert_eq!(decimal, a.to_bigint(signed).to_string());
        assert_eq!(hex, format!("0x{unsigned:X}"));
        assert_eq!(ApInt::parse(width, &hex).as_ref(), Some(a));
        assert_eq!(ApInt::parse(width, &unsigned.to_string()).as_ref(), Some(a));
        assert_eq!(ApInt::parse(width, &(&unsigned + (BigInt::from(1) << width)).to_string()), None);
        assert_eq!(a.to_u64(), u64::try_from(&unsigned).ok());
        let mut bytes = vec![0xAA; width.div_ceil(8) as usize];
        a.write_le_bytes(&mut bytes);
        assert_eq!(BigInt::from_bytes_le(num_bigint::Sign::Plus, &bytes), unsigned);
        assert_eq!(&ApInt::from_le_bytes(width, &bytes), a);
    });
}

#[test]
fn a_long_literal_keeps_every_digit() {
    let text = "9876543210".repeat(1000);
    assert_eq!(ApInt::parse(40_000, &text).unwrap().to_string(), text);
}

#[test]
fn a_small_value_of_a_huge_width_is_one_word() {
    let one = ApInt::from_i64(ApInt::MAX_WIDTH, 1);
    assert_eq!(one.neg().words(), [u64::MAX]);
    assert_eq!(one.add(&one).not().words(), [!2]);
    assert_eq!(one.neg().count_ones(), ApInt::MAX_WIDTH);
}
