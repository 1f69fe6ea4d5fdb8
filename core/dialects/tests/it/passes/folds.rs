//! Folds against Rust's own arithmetic, and in a dialect that has only a description.

use ferrule_ir::dialect::{DialectDefinition, Hooks};
use ferrule_ir::{Attribute, IntegerAttr, Ir, Op};

use super::{assert_is, context, find, manager, parse, rename};

const SAMPLES: [i8; 9] = [i8::MIN, -7, -1, 0, 1, 2, 7, 8, i8::MAX];

/// Checks `op` on each pair of samples. `expected` is `None` where it must not fold.
fn check(op: &str, result: &str, expected: impl Fn(i8, i8) -> Option<i8>) {
    let pairs = SAMPLES.into_iter().flat_map(|a| SAMPLES.map(|b| (a, b)));
    let constants = SAMPLES.map(|value| format!("%c{value} = arith.constant {value} : i8\n")).concat();
    let line =
        |(index, (a, b))| format!("%{index} = arith.{op} %c{a}, %c{b} : i8\n\"t.use\"(%{index}) : ({result}) -> ()\n");
    let context = context();
    let mut ir = Ir::new(&context);
    let module = parse(&mut ir, &(constants + &pairs.clone().enumerate().map(line).collect::<String>()));
    manager("canonicalize").run(&mut ir, module).unwrap();
    let uses = ir.op(module).unwrap().descendants().filter(|op| op.name().as_str() == "t.use");
    let value =
        |op: Op<'_, '_>| Some(op.operand(0).ok()?.constant()?.dyn_cast::<IntegerAttr>()?.value().to_i64()? as i8);
    let (found, wanted): (Vec<_>, Vec<_>) = (uses.map(value).collect(), pairs.map(|(a, b)| expected(a, b)).collect());
    assert_eq!(found, wanted, "{op}");
}

#[test]
fn integers_fold_exactly_where_they_are_defined() {
    type Rule = fn(i8, i8) -> Option<i8>;
    let rules: [(&str, Rule); 20] = [
        ("addi", |a, b| Some(a.wrapping_add(b))),
        ("subi", |a, b| Some(a.wrapping_sub(b))),
        ("muli", |a, b| Some(a.wrapping_mul(b))),
        ("divsi", i8::checked_div),
        ("remsi", i8::checked_rem),
        ("divui", |a, b| Some((a as u8).checked_div(b as u8)? as i8)),
        ("remui", |a, b| Some((a as u8).checked_rem(b as u8)? as i8)),
        ("ceildivui", |a, b| (b != 0).then(|| (a as u8).div_ceil(b as u8) as i8)),
        ("ceildivsi", |a, b| a.checked_div(b).map(|_| (f32::from(a) / f32::from(b)).ceil() as i8)),
        ("floordivsi", |a, b| a.checked_div(b).map(|_| (f32::from(a) / f32::from(b)).floor() as i8)),
        ("andi", |a, b| Some(a & b)),
        ("ori", |a, b| Some(a | b)),
        ("xori", |a, b| Some(a ^ b)),
        ("shli", |a, b| a.checked_shl(b as u32)),
        ("shrsi", |a, b| a.checked_shr(b as u32)),
        ("shrui", |a, b| Some((a as u8).checked_shr(b as u32)? as i8)),
        ("maxsi", |a, b| Some(a.max(b))),
        ("minsi", |a, b| Some(a.min(b))),
        ("maxui", |a, b| Some((a as u8).max(b as u8) as i8)),
        ("minui", |a, b| Some((a as u8).min(b as u8) as i8)),
    ];
    rules.into_iter().for_each(|(op, rule)| check(op, "i8", rule));
}

#[test]
fn comparisons_fold() {
    type Test = fn(std::cmp::Ordering) -> bool;
    let tests: [(&str, Test); 4] =
        [("lt", |it| it.is_lt()), ("le", |it| it.is_le()), ("gt", |it| it.is_gt()), ("ge", |it| it.is_ge())];
    let truth = |holds: bool| Some(-i8::from(holds));
    for (name, test) in tests {
        check(&format!("cmpi s{name},"), "i1", |a, b| truth(test(a.cmp(&b))));
        check(&format!("cmpi u{name},"), "i1", |a, b| truth(test((a as u8).cmp(&(b as u8)))));
    }
    check("cmpi eq,", "i1", |a, b| truth(a == b));
    check("cmpi ne,", "i1", |a, b| truth(a != b));
}

const TOY: &str = r#"
version = 1
name = "toy"
inlinable = true
constants = ["toy.number"]

[templates.unary]
operands = ["input: i64"]
results = ["output: i64"]
traits = ["pure"]

[ops]
number = { results = ["output: i64"], attributes = ["value: int(i64)"], traits = ["pure", "constant"] }
flip = { extends = "unary", traits = ["involution"] }
double = { extends = "unary", fold = "double" }
broken = { extends = "unary", fold = "broken" }
old = { extends = "unary", canonicalize = "renew" }
repeat = { regions = ["body"], traits = ["loop_like", "recursive_effects", "no_terminator"] }
give = { operands = ["values*"], traits = ["terminator", "return_like"] }
run = { operands = ["inputs*"], results = ["outputs*"], attributes = ["callee: symbol_ref"], call = { callee = "callee", arguments = "inputs" } }

[ops.def]
attributes = ["sym_name: symbol_name", "sym_visibility?: string", "signature: type(function)"]
regions = ["body"]
traits = ["isolated", "symbol"]
function = { type = "signature" }
"#;

fn toy() -> ferrule_ir::Context {
    let mut hooks = Hooks::new();
    hooks.fold("double", |op, constants| {
        let value = constants[0].and_then(|it| it.dyn_cast::<IntegerAttr>()?.to_i64());
        Ok(value.map(|value| Attribute::from(IntegerAttr::i64(op.context(), 2 * value))).into())
    });
    hooks.fold("broken", |op, _| Ok(op.previous().and_then(|it| it.results().ids().next()).into()));
    hooks.canonicalize("renew", |ir, op| rename(ir, op, "toy.double"));
    let context = context();
    context.load_dialect(&DialectDefinition::from_toml(TOY, "toy.toml").unwrap().with_hooks(hooks)).unwrap();
    context
}

#[test]
fn a_users_dialect_gets_the_passes_from_its_description() {
    let context = toy();
    let mut ir = Ir::new(&context);
    let text = r#"
        "toy.def"() <{sym_name = "f", sym_visibility = "private", signature = (i64) -> i64}> ({ ^bb0(%v: i64):
          %0 = "toy.old"(%v) : (i64) -> i64
          "toy.give"(%0) : (i64) -> () }) : () -> ()
        "toy.def"() <{sym_name = "main", signature = (i64) -> ()}> ({ ^bb0(%v: i64):
          %0 = "toy.number"() <{value = 21}> : () -> i64
          %1 = "toy.run"(%0) <{callee = @f}> : (i64) -> i64
          "toy.repeat"() ({
            %2 = "toy.flip"(%v) : (i64) -> i64
            %3 = "toy.flip"(%2) : (i64) -> i64
            %4 = "toy.flip"(%v) : (i64) -> i64
            "t.use"(%1, %2, %3, %4) : (i64, i64, i64, i64) -> () }) : () -> ()
          "toy.give"() : () -> () }) : () -> ()"#;
    let module = parse(&mut ir, text);
    manager("inline,loop-invariant-code-motion,cse").run(&mut ir, module).unwrap();
    let expected = r#"
        "toy.def"() <{sym_name = "main", signature = (i64) -> ()}> ({ ^bb0(%v: i64):
          %0 = "toy.number"() <{value = 42}> : () -> i64
          %1 = "toy.flip"(%v) : (i64) -> i64
          "toy.repeat"() ({ "t.use"(%0, %1, %v, %1) : (i64, i64, i64, i64) -> () }) : () -> ()
          "toy.give"() : () -> () }) : () -> ()"#;
    assert_is(&mut ir, module, expected);
}

#[test]
fn a_fold_to_another_type_is_refused() {
    let context = toy();
    let mut ir = Ir::new(&context);
    let text =
        r#"%0:2 = "t.get"() : () -> (f32, i64) %1 = "toy.broken"(%0#1) : (i64) -> i64 "t.use"(%1) : (i64) -> ()"#;
    let module = parse(&mut ir, text);
    let op = find(&ir, module, "toy.broken").id();
    let error = ferrule_ir::rewrite::fold_op(&mut ir, op).unwrap_err();
    assert_eq!(error.message(), "the fold hook of 'toy.broken' gave a value of type 'f32' for one of type 'i64'");
    assert_is(&mut ir, module, text);
}

/// Every format of at most 16 bits is tried value by value against every wider one.
#[test]
fn a_float_round_trip_folds_only_if_it_keeps_every_value() {
    use ferrule_ir::number::{ApFloat, ApInt};
    use ferrule_ir::{FloatType, Type};

    let context = super::context();
    let names =
        "f4E2M1FN f6E2M3FN f6E3M2FN f8E3M4 f8E4M3 f8E4M3FN f8E4M3FNUZ f8E5M2 f8E5M2FNUZ f8E8M0FNU f16 bf16 tf32";
    let format = |name| Type::parse(&context, name).unwrap().cast::<FloatType>().unwrap().format();
    for (narrow, wide) in names.split(' ').flat_map(|narrow| names.split(' ').map(move |wide| (narrow, wide))) {
        let (from, to) = (format(narrow), format(wide));
        if from.width() >= to.width() {
            continue;
        }
        let survives = |bits| {
            let value = ApFloat::from_bits(from, ApInt::from_u64(from.width(), bits));
            let back = value.convert(to).and_then(|it| it.value.convert(from));
            back.is_ok_and(|back| back.value.bits() == value.bits() || back.value.is_nan() && value.is_nan())
        };
        let mut ir = ferrule_ir::Ir::new(&context);
        let text = format!(
            "func.func @f(%x: {narrow}) -> {narrow} {{ %0 = arith.extf %x : {narrow} to {wide}
             %1 = arith.truncf %0 : {wide} to {narrow} return %1 : {narrow} }}"
        );
        let module = super::parse(&mut ir, &text);
        super::manager("canonicalize").run(&mut ir, module).unwrap();
        let is_folded = !super::names(&ir, module).contains("truncf");
        assert_eq!(is_folded, (0..1 << from.width()).all(survives), "{narrow} through {wide}");
    }
}
