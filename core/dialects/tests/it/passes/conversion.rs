//! Partial and full conversions.

use ferrule_ir::rewrite::{
    ConversionConfig, ConversionTarget, Folding, Legality, Pattern, PatternSet, TypeConverter, apply_full_conversion,
    apply_partial_conversion, convert_signature, replace_converted, replace_expanded,
};
use ferrule_ir::{Identifier, IntegerType, Ir, NewOp, Result, TupleType};

use super::{assert_is, context, find, make, names, parse, rename};

const CAST: &str = "builtin.unrealized_conversion_cast";

/// `!old.number` becomes `i64`.
fn converter() -> TypeConverter {
    let mut converter = TypeConverter::new();
    converter.add_conversion(|ty| Ok(Some(ty)));
    converter.add_conversion(|ty| Ok((ty.to_string() == "!old.number").then(|| IntegerType::i64(ty.context()).into())));
    converter
}

fn lower_add(converter: &TypeConverter, is_plain: bool) -> Pattern {
    Pattern::conversion("old.add", converter, move |ir, op, operands, _| {
        assert_eq!(ir.op(op)?.operand(0)?.ty().to_string(), "!old.number");
        let sum = make(ir, op, "arith.addi", operands, &[ir.value(operands[0])?.ty()])?;
        if is_plain { ir.replace_op(op, &sum) } else { replace_converted(ir, op, &sum) }.map(|()| true)
    })
}

fn target() -> ConversionTarget {
    let mut target = ConversionTarget::new();
    target.set_dialect("old", Legality::Illegal).set_dialect("arith", Legality::Legal);
    target
}

fn partial(text: &str, target: &ConversionTarget, patterns: Vec<Pattern>, config: &ConversionConfig) -> Result<String> {
    let context = context();
    let mut ir = Ir::new(&context);
    let module = parse(&mut ir, text);
    let outcome = apply_partial_conversion(&mut ir, module, target, &PatternSet::from_iter(patterns).freeze(), config);
    ir.op(module).unwrap().verify().unwrap();
    outcome.map(|()| names(&ir, module))
}

const FUNCTION: &str = r#"
    func.func @f(%a: T, %c: i1) -> T {
      cf.br ^define
    ^use(%v: T):
      %1 = SUM(%0, %v)
      %2 = call @f(%1, %c) : (T, i1) -> T
      return %2 : T
    ^define:
      %0 = SUM(%a, %a)
      cf.br ^use(%0 : T)
    }"#;

fn function(ty: &str, add: &str) -> String {
    FUNCTION
        .replace("SUM", add)
        .replace("%v)\n", "%v) : (T, T) -> T\n")
        .replace("%a)\n", "%a) : (T, T) -> T\n")
        .replace('T', ty)
}

#[test]
fn a_full_conversion_changes_signatures_and_leaves_no_cast() {
    for is_plain in [false, true] {
        let (context, converter, mut target) = (context(), converter(), target());
        let types = converter.clone();
        target.set_others(Legality::dynamic(move |ir, op| types.is_legal(ir.op(op)?)));
        let mut patterns = PatternSet::new();
        patterns.add(lower_add(&converter, is_plain)).add(Pattern::function_signature("func.func", &converter));
        patterns.extend(["func.call", "func.return", "cf.br"].map(|name| Pattern::retype(name, &converter)));
        let mut ir = Ir::new(&context);
        let module = parse(&mut ir, &function("!old.number", "\"old.add\""));
        apply_full_conversion(&mut ir, module, &target, &patterns.freeze(), &ConversionConfig::default()).unwrap();
        assert_is(&mut ir, module, &function("i64", "\"arith.addi\""));
    }
}

const MIXED: &str = r#"%0 = "t.get"() : () -> !old.number
    %1 = "old.add"(%0, %0) : (!old.number, !old.number) -> !old.number
    %2 = "old.add"(%1, %0) : (!old.number, !old.number) -> !old.number
    "t.use"(%2, %2) : (!old.number, !old.number) -> ()"#;

#[test]
fn values_that_cross_the_border_are_materialized() {
    let (mut converter, mut target, mut config) = (converter(), target(), ConversionConfig::default());
    let error = partial(MIXED, &target, vec![lower_add(&converter, true)], &config).unwrap_err();
    assert!(error.message().contains("materialization from ('!old.number') to ('i64') that remained live"), "{error}");

    let with_casts = format!("t.get {CAST} arith.addi arith.addi {CAST} t.use");
    config.build_materializations = false;
    assert_eq!(partial(MIXED, &target, vec![lower_add(&converter, true)], &config).unwrap(), with_casts);
    config.build_materializations = true;
    target.set_op(CAST, Legality::Legal);
    assert_eq!(partial(MIXED, &target, vec![lower_add(&converter, false)], &config).unwrap(), with_casts);

    converter.add_target_materialization(|ir, position, ty, inputs, location| {
        let op = ir.insert_op(
            position,
            NewOp::new(Identifier::new(ir.context(), "t.open")?, location).operands(inputs).results(&[ty]),
        )?;
        Ok(ir.op(op)?.results().ids().next())
    });
    converter.add_source_materialization(|ir, position, ty, inputs, location| {
        let op = ir.insert_op(
            position,
            NewOp::new(Identifier::new(ir.context(), "t.wrap")?, location).operands(inputs).results(&[ty]),
        )?;
        Ok(ir.op(op)?.results().ids().next())
    });
    let converted = partial(MIXED, &target, vec![lower_add(&converter, true)], &config).unwrap();
    assert_eq!(converted, "t.get t.open arith.addi arith.addi t.wrap t.use");
}

#[test]
fn a_failure_names_the_op_and_its_place() {
    let config = ConversionConfig::default();
    let error = partial(MIXED, &target(), vec![], &config).unwrap_err();
    assert_eq!(
        error.to_string(),
        "test.mlir:2:10: error: failed to legalize operation 'old.add' that was explicitly marked illegal"
    );
    let refuses_every_type = TypeConverter::new();
    assert_eq!(
        partial(MIXED, &target(), vec![lower_add(&refuses_every_type, true)], &config).unwrap_err().message(),
        error.message()
    );

    let context = context();
    let mut ir = Ir::new(&context);
    let module = parse(&mut ir, MIXED);
    let (mut target, none) = (target(), PatternSet::new().freeze());
    target.set_op("builtin.module", Legality::Legal);
    let error = apply_full_conversion(&mut ir, module, &target, &none, &config).unwrap_err();
    assert_eq!(error.message(), "failed to legalize operation 't.get'");
    target.set_op("builtin.module", Legality::RecursivelyLegal);
    apply_full_conversion(&mut ir, module, &target, &none, &config).unwrap();
}

#[test]
fn new_ops_are_converted_in_turn_but_not_for_ever() {
    let step = |from, to: &'static str| Pattern::new(from, move |ir, op| rename(ir, op, to));
    let (text, config) = (r#""old.a"() : () -> ()"#, ConversionConfig::default());
    assert_eq!(partial(text, &target(), vec![step("old.a", "old.b"), step("old.b", "t.c")], &config).unwrap(), "t.c");
    let error = partial(text, &target(), vec![step("old.a", "old.b"), step("old.b", "old.a")], &config).unwrap_err();
    assert!(error.message().ends_with("converge; last applied: a pattern on 'old.a', a pattern on 'old.b'"), "{error}");
}

#[test]
fn folding_comes_when_it_is_asked_for() {
    let text = r#"%0 = arith.constant 2 : i8 %1 = arith.addi %0, %0 : i8 "t.use"(%1) : (i8) -> ()"#;
    let mut target = target();
    target.set_op("arith.addi", Legality::Illegal);
    let run = |folding, patterns| {
        let mut config = ConversionConfig::default();
        config.folding = folding;
        partial(text, &target, patterns, &config)
    };
    let lower = || vec![Pattern::new("arith.addi", |ir, op| rename(ir, op, "t.add"))];
    assert_eq!(run(Folding::BeforePatterns, lower()).unwrap(), "arith.constant arith.constant t.use");
    assert_eq!(run(Folding::AfterPatterns, lower()).unwrap(), "arith.constant t.add t.use");
    assert_eq!(run(Folding::AfterPatterns, vec![]).unwrap(), "arith.constant arith.constant t.use");
    assert!(run(Folding::Never, vec![]).is_err());
}

#[test]
fn an_argument_becomes_any_number() {
    let context = context();
    let mut ir = Ir::new(&context);
    let module = parse(
        &mut ir,
        r#""t.f"() ({ ^bb0(%a: f64, %b: i32, %c: none): "t.use"(%a, %b) : (f64, i32) -> () }) : () -> ()"#,
    );
    let (block, word) = (find(&ir, module, "t.use").parent_block().unwrap().id(), IntegerType::i32(&context).into());
    assert!(convert_signature(&mut ir, block, &[vec![]]).is_err());
    convert_signature(&mut ir, block, &[vec![word, word], vec![word], vec![]]).unwrap();
    let expected = r#""t.f"() ({ ^bb0(%low: i32, %high: i32, %b: i32):
        %a = builtin.unrealized_conversion_cast %low, %high : i32, i32 to f64
        "t.use"(%a, %b) : (f64, i32) -> () }) : () -> ()"#;
    assert_is(&mut ir, module, expected);
}

#[test]
fn a_type_becomes_several_through_functions_branches_and_loops() {
    let text = r#"
        func.func @f(%p: T {t.tag}, %none: tuple<>, %c: i1, %n: index) -> T {
          %looped = scf.for %i = %n to %n step %n iter_args(%q = %p) -> (T) {
            %swapped = "old.swap"(%q) : (T) -> T
            scf.yield %swapped : T
          }
          cf.cond_br %c, ^again(%looped, %none : T, tuple<>), ^end(%p : T)
        ^again(%r: T, %still_none: tuple<>):
          %called = call @f(%r, %still_none, %c, %n) : (T, tuple<>, i1, index) -> T
          cf.br ^end(%called : T)
        ^end(%last: T):
          return %last : T
        }"#;
    let mut converter = TypeConverter::new();
    converter.add_expansion(|ty| Ok(Some(ty.dyn_cast().map_or(vec![ty], |tuple: TupleType| tuple.types().to_vec()))));
    let kept = ["func.return", "func.call", "cf.br", "cf.cond_br", "scf.for", "scf.yield"];
    let mut patterns = PatternSet::from_iter(kept.map(|name| Pattern::retype(name, &converter)));
    patterns.add(Pattern::function_signature("func.func", &converter));
    patterns.add(Pattern::expansion("old.swap", &converter, |ir, op, step| {
        replace_expanded(ir, op, &[[step.operands()[1], step.operands()[0]]]).map(|()| true)
    }));
    let mut target = ConversionTarget::new();
    target.set_others(Legality::dynamic(move |ir, op| converter.is_legal(ir.op(op)?)));

    let context = context();
    let mut ir = Ir::new(&context);
    let module = parse(&mut ir, &text.replace('T', "tuple<i8, i8>"));
    apply_full_conversion(&mut ir, module, &target, &patterns.freeze(), &ConversionConfig::default()).unwrap();
    ir.op(module).unwrap().verify().unwrap();
    let text = ir.op(module).unwrap().to_string();
    assert!(text.contains("@f(%arg0: i8 {t.tag}, %arg1: i8 {t.tag}, %arg2: i1, %arg3: index) -> (i8, i8)"), "{text}");
    assert!(text.contains("scf.yield %arg6, %arg5 : i8, i8") && !text.contains("tuple"), "{text}");
}
