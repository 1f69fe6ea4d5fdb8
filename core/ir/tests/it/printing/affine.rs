//! Affine expressions, maps and sets.

use ferrule_ir::text::PrintOptions;
use ferrule_ir::{
    AffineExpr, AffineExprData, AffineMap, AffineOperator, Attribute, Context, DYNAMIC, IntegerSet, MemRefType, Type,
};
use num_integer::Integer;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

use super::{assert_same_lines, reprint, upstream};

fn map<'c>(context: &'c Context, text: &str) -> AffineMap<'c> {
    Attribute::parse(context, &format!("affine_map<{text}>")).unwrap().cast().unwrap()
}

fn expr<'c>(context: &'c Context, text: &str) -> AffineExpr<'c> {
    map(context, &format!("(d0, d1)[s0, s1] -> ({text})")).results()[0]
}

/// The text of an expression that the parser accepts. Divisors are positive where symbols are.
fn random_text(random: &mut StdRng, depth: u32, with_dimensions: bool) -> String {
    let leaves = ["s0", "s1", "0", "1", "2", "-1", "4", "-6", "d0", "d1", "d0", "d1"];
    if depth == 0 || random.random_ratio(1, 6) {
        return leaves[..if with_dimensions { 12 } else { 8 }].choose(random).unwrap().to_string();
    }
    let [lhs, rhs] = [(); 2].map(|()| random_text(random, depth - 1, with_dimensions));
    let divisor = ["1", "2", "3", "4", "8", "s0", "s1"].choose(random).unwrap();
    match random.random_range(0..10) {
        0..3 => format!("({lhs} + {rhs})"),
        3 => format!("({lhs} - {rhs})"),
        4 => format!("({lhs} * {})", random_text(random, 1, false)),
        5 => format!("({} * {rhs})", random_text(random, 1, false)),
        6 => format!("({rhs} + {lhs} - ({lhs} floordiv {divisor}) * {divisor})"),
        _ => format!("({lhs} {} {divisor})", ["mod", "floordiv", "ceildiv"].choose(random).unwrap()),
    }
}

fn evaluate(expr: AffineExpr<'_>, inputs: [i64; 4]) -> Option<i64> {
    let (operator, lhs, rhs) = match expr.data() {
        AffineExprData::Dimension(at) => return Some(inputs[at as usize]),
        AffineExprData::Symbol(at) => return Some(inputs[2 + at as usize]),
        AffineExprData::Constant(value) => return Some(value),
        AffineExprData::Binary(operator, lhs, rhs) => (operator, evaluate(lhs, inputs)?, evaluate(rhs, inputs)?),
    };
    match operator {
        AffineOperator::Add => lhs.checked_add(rhs),
        AffineOperator::Mul => lhs.checked_mul(rhs),
        AffineOperator::Mod => lhs.checked_rem_euclid(rhs),
        AffineOperator::FloorDiv => (rhs != 0).then(|| Integer::div_floor(&lhs, &rhs)),
        AffineOperator::CeilDiv => (rhs != 0).then(|| Integer::div_ceil(&lhs, &rhs)),
    }
}

#[test]
fn operators_simplify_as_upstream() {
    let mut random = StdRng::seed_from_u64(1);
    let line = |_| {
        format!(
            "\"x.a\"() {{a = affine_map<(d0, d1)[s0, s1] -> ({})>}} : () -> ()\n",
            random_text(&mut random, 4, true)
        )
    };
    let text: String = (0..3000).map(line).collect();
    let flags = ["--mlir-print-op-generic"];
    assert_same_lines(&reprint(&text, &PrintOptions::generic()), &upstream(&text, &flags), "random maps");
}

#[test]
fn simplifying_keeps_the_value() {
    let (context, mut random) = (Context::new(), StdRng::seed_from_u64(2));
    for _ in 0..2000 {
        let original = expr(&context, &random_text(&mut random, 4, true));
        let simple = original.simplify(2, 2).unwrap();
        let inputs = [-20..20, -20..20, 1..9, 1..9].map(|range| random.random_range(range));
        assert_eq!(evaluate(simple, inputs), evaluate(original, inputs), "{original} became {simple} at {inputs:?}");
    }
}

#[test]
fn simplifying_collects_terms() {
    let context = Context::new();
    for (text, simple) in [
        ("d1 + d0 + s0 - d1", "d0 + s0"),
        ("(d0 * 4 + d1 * 6) floordiv 8", "(d0 * 2 + d1 * 3) floordiv 4"),
        ("d0 mod 4 + (d0 floordiv 4) * 4", "d0"),
        ("(d0 * s0 + s0) floordiv s0", "d0 + 1"),
        ("d0 mod -2", "d0 mod -2"),
    ] {
        assert_eq!(expr(&context, text).simplify(2, 2).unwrap().to_string(), simple);
    }
    assert!(expr(&context, "d1").simplify(1, 0).is_err());
}

#[test]
fn extreme_constants_never_overflow() {
    use AffineOperator::{Add, CeilDiv, FloorDiv, Mod, Mul};
    let context = Context::new();
    let constants = [i64::MIN, i64::MIN + 1, -1, 0, 2, i64::MAX].map(|value| AffineExpr::constant(&context, value));
    let steps: Vec<_> =
        [Add, Mul, Mod, FloorDiv, CeilDiv].into_iter().flat_map(|it| constants.map(|rhs| (it, rhs))).collect();
    for start in constants.into_iter().chain([expr(&context, "d0"), expr(&context, "d0 + d1 * 2")]) {
        for (first, second) in steps.iter().flat_map(|first| steps.iter().map(move |second| (first, second))) {
            let inner = AffineExpr::binary(first.0, start, first.1).unwrap();
            let outer = AffineExpr::binary(second.0, inner, second.1).unwrap();
            assert!(!outer.add(outer).unwrap().simplify(2, 0).unwrap().to_string().is_empty());
        }
    }
    assert_eq!(constants[5].add(constants[4]).unwrap().to_string(), "9223372036854775807 + 2");
}

#[test]
fn contexts_do_not_mix() {
    let (context, other) = (Context::new(), Context::new());
    let (own, foreign) = (expr(&context, "d0"), AffineExpr::constant(&other, 0));
    assert!(own.add(foreign).is_err() && own.replace(own, foreign).is_err());
}

#[test]
fn maps_are_built_and_cut() {
    let context = Context::new();
    let rotation = AffineMap::permutation(&context, &[1, 2, 0]).unwrap();
    assert_eq!(rotation.bare_text(), "(d0, d1, d2) -> (d1, d2, d0)");
    assert!(rotation.is_permutation() && !rotation.is_identity());
    assert!(AffineMap::permutation(&context, &[0, 0]).is_err() && AffineMap::permutation(&context, &[1]).is_err());
    assert_eq!(rotation.submap(&[2, 0]).unwrap(), map(&context, "(i, j, k) -> (i, j)"));
    assert_eq!(rotation.major_submap(2).unwrap(), AffineMap::minor_identity(&context, 3, 2).unwrap());
    assert_eq!(rotation.minor_submap(1).unwrap(), map(&context, "(i, j, k) -> (i)"));
    assert!(rotation.minor_submap(1).unwrap().is_projected_permutation());
    assert!(rotation.submap(&[3]).is_err() && AffineMap::minor_identity(&context, 1, 2).is_err());
    assert_eq!(AffineMap::constant(&context, -3).bare_text(), "() -> (-3)");
}

#[test]
fn inputs_are_replaced() {
    let context = Context::new();
    let sum = expr(&context, "d0 + d1 * 2 + s1");
    assert_eq!(sum.shift_dimensions(1..2, 3).unwrap().to_string(), "d0 + d4 * 2 + s1");
    assert_eq!(sum.shift_symbols(0..2, 1).unwrap().to_string(), "d0 + d1 * 2 + s2");
    assert!(sum.uses_symbol(1) && !sum.uses_symbol(0) && sum.uses_dimension(0));
    let (outer, inner) = (map(&context, "(i, j)[n] -> (i + j + n)"), map(&context, "(i)[m] -> (i * 2, m)"));
    assert_eq!(outer.compose(inner).unwrap().bare_text(), "(d0)[s0, s1] -> (d0 * 2 + s1 + s0)");
    assert!(inner.compose(inner).is_err());
    let nine = AffineExpr::constant(&context, 9);
    assert_eq!(inner.replace(expr(&context, "s0"), nine, 1, 0).unwrap().bare_text(), "(d0) -> (d0 * 2, 9)");
    let maps = ["()[a, b, c] -> (c)", "()[a, b, c] -> (a)"].map(|text| map(&context, text));
    let compressed = ["()[a, c] -> (c)", "()[a, c] -> (a)"].map(|text| map(&context, text));
    assert_eq!(AffineMap::compress_unused_symbols(&maps).unwrap(), compressed);
    let set: IntegerSet = Attribute::parse(&context, "affine_set<(i)[n] : (n - i >= 0)>").unwrap().cast().unwrap();
    let replaced = set.replace_inputs(&[expr(&context, "d1")], &[nine], (2, 0)).unwrap();
    assert_eq!(replaced.bare_text(), "(d0, d1) : (-d1 + 9 >= 0)");
    assert!(set.replace_inputs(&[], &[nine], (2, 0)).is_err());
    assert!(IntegerSet::empty(&context, 1, 0).unwrap().is_canonical_empty() && !set.is_canonical_empty());
}

#[test]
fn layouts_give_strides() {
    let context = Context::new();
    let memref = |text: &str| Type::parse(&context, &format!("memref<{text}>")).unwrap().cast::<MemRefType>().unwrap();
    for (text, strides, offset) in [
        ("f32", &[][..], 0),
        ("2x3x?x4xf32", &[DYNAMIC, DYNAMIC, 4, 1], 0),
        ("2x4611686018427387904x4xf32", &[DYNAMIC, 4, 1], 0),
        ("2x2xf32, strided<[?, 3], offset: ?>", &[DYNAMIC, 3], DYNAMIC),
        ("2x2xf32, affine_map<(i, j)[n] -> (i * n + j * 2 + 5)>", &[DYNAMIC, 2], 5),
    ] {
        assert_eq!(memref(text).strides_and_offset().unwrap(), (strides.to_vec(), offset), "{text}");
    }
    for layout in ["(j, i)", "(i mod 2 + j)"] {
        assert!(memref(&format!("2x2xf32, affine_map<(i, j) -> {layout}>")).strides_and_offset().is_err());
    }
    let strided = memref("2x2xf32, strided<[?, 3], offset: ?>").layout_map().unwrap();
    assert_eq!(strided.bare_text(), "(d0, d1)[s0, s1] -> (d0 * s1 + s0 + d1 * 3)");
    assert!(memref("2xf32").layout_map().unwrap().is_identity());
}
