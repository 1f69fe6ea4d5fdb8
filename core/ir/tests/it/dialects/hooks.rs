//! Hooks of each sort.

use std::sync::Arc;

use ferrule_ir::dialect::{Folded, Hooks, Lookup};
use ferrule_ir::text::Punct;
use ferrule_ir::{Attribute, Context, Error, ErrorKind, IntegerAttr, Ir, StringAttr, TupleType, Type};

use super::{
    VALUES, assert_accepted, assert_contains, assert_refused, context_with_hooks, define, parse, reprint, round_trip,
};

const HOOKED: &str = r#"
verify_attribute = "known"
[attributes.ratio]
parameters = ["above: int(i64)", "below: int(i64)"]
syntax = "ratio"
verify = "ratio"
[ops.tuple]
operands = ["parts*"]
results = ["result"]
attributes = ["label?: string"]
format = "custom<Sum>($parts) attr-dict `:` type($parts)"
infer = "tuple"
verify = "short"
fold = "first"
names = "label"
[ops.refer]
attributes = ["to: symbol_ref"]
syntax = "refer"
verify_symbols = "exists"
"#;

struct Cost(u32);

fn hooks() -> Hooks {
    let mut hooks = Hooks::new();
    hooks.infer("tuple", |op| Ok(vec![TupleType::new(op.context(), op.types_of("parts")?)?.into()]));
    hooks.verify("short", |op| if op.operands().len() < 3 { Ok(()) } else { Err(op.error("is too long")) });
    hooks.fold("first", |op, constants| Ok(constants[0].map_or(op.operand(0)?.id().into(), Folded::from)));
    hooks.names("label", |op, name| {
        if let Some(label) = op.inherent("label") {
            name(op.result(0)?.id(), label.cast::<StringAttr>()?.to_str()?);
        }
        Ok(())
    });
    hooks.directive(
        "Sum",
        |parser, arguments| loop {
            arguments[0].operands.push(parser.operand()?);
            if !parser.eat(Punct::Plus) {
                return Ok(());
            }
        },
        |printer, op, arguments| {
            for (index, &part) in arguments[0].operands.iter().enumerate() {
                printer.write(if index == 0 { "" } else { " + " });
                printer.operand(op.ir().value(part)?);
            }
            Ok(())
        },
    );
    hooks.syntax(
        "refer",
        |parser| {
            parser.expect(Punct::Arrow)?;
            let to = parser.attribute()?;
            parser.add_attribute("to", to)
        },
        |printer, op| {
            printer.write(" -> ");
            printer.attribute(op.inherent_as::<Attribute>("to")?);
            Ok(())
        },
    );
    hooks.verify_symbols("exists", |op, tables| match tables.lookup(op, op.inherent_as("to")?) {
        Lookup::Missing => Err(op.error("refers to nothing")),
        _ => Ok(()),
    });
    hooks.parameter_syntax(
        "ratio",
        |parser, values| {
            for (value, before) in values.iter_mut().zip([Punct::Less, Punct::Slash]) {
                parser.expect(before)?;
                *value = Some(IntegerAttr::i64(parser.context(), parser.integer()?).into());
            }
            parser.expect(Punct::Greater)
        },
        |printer, values| {
            for (&value, before) in values.iter().flatten().zip(["<", " / "]) {
                printer.write(before);
                printer.attribute_without_type(value);
            }
            printer.write(">");
            Ok(())
        },
    );
    hooks.verify_parameters("ratio", |_, values| match values[1].cast::<IntegerAttr>()?.to_i64() {
        Some(0) => Err(Error::new(ErrorKind::InvalidArgument, "a ratio cannot divide by zero")),
        _ => Ok(()),
    });
    hooks.verify_attribute("known", |_, entry| match entry.name.as_str() {
        "t.ratio" => Ok(()),
        other => Err(Error::new(ErrorKind::InvalidArgument, format!("cannot have '{other}'"))),
    });
    hooks.op_interface("tuple", Cost(3)).dialect_interface(Cost(1));
    hooks
}

#[test]
fn hooks_read_write_and_name() {
    let context = context_with_hooks(HOOKED, hooks());
    assert_contains(
        round_trip(&context, r#"%pair = t.tuple %0#0 + %0#1 {label = "pair"} : i32, f32"#),
        "-> tuple<i32, f32>",
    );
    round_trip(&context, "t.refer -> @m\nmodule @m {\n}");
    assert_eq!(Attribute::parse(&context, "#t.ratio<1/2>").unwrap().to_string(), "#t.ratio<1 / 2>");
}

#[test]
fn hooks_verify() {
    let context = context_with_hooks(HOOKED, hooks());
    assert_refused(&context, "t.tuple %0#0 + %0#0 + %0#0 : i32, i32, i32", "'t.tuple' op is too long");
    assert_refused(&context, r#""t.tuple"(%0#0) : (i32) -> i32"#, "inferred type(s) 'tuple<i32>' are incompatible");
    assert_refused(&context, "t.refer -> @m", "'t.refer' op refers to nothing");
    assert_refused(&context, r#""x.a"() {t.ratio = #t.ratio<1 / 0>} : () -> ()"#, "cannot divide by zero");
    assert_refused(&context, r#""x.a"() {t.other} : () -> ()"#, "'x.a' op cannot have 't.other'");
    assert_accepted(&context, r#""x.a"() {t.ratio = #t.ratio<1 / 3>} : () -> ()"#);
}

#[test]
fn passes_find_folders_and_interfaces() {
    let context = context_with_hooks(HOOKED, hooks());
    let mut ir = Ir::new(&context);
    let module = parse(&mut ir, &format!("{VALUES} t.tuple %0#0 : i32")).unwrap();
    let op = ir.op(module).unwrap().descendants().last().unwrap();
    let tuple = op.definition().unwrap();
    assert_eq!(tuple.fold(op, &[None]).unwrap(), op.operand(0).unwrap().id().into());
    assert_contains(tuple.fold(op, &[]).unwrap_err(), "has 1 operands, but got 0 constants");
    assert_eq!(tuple.interface::<Cost>().map(|cost| cost.0), Some(3));
    assert_eq!(tuple.dialect().interface::<Cost>().map(|cost| cost.0), Some(1));
    assert!(context.op_definition("t.refer").unwrap().interface::<Cost>().is_none());
}

#[test]
fn constraints_ask_hooks() {
    let mut hooks = Hooks::new();
    hooks.predicate("even", |it| matches!(it, ferrule_ir::Element::Type(ty) if ty.is_signless_integer(32)));
    hooks.derive("wrap", |ty: Type<'_>| Ok(TupleType::new(ty.context(), &[ty])?.into()));
    let op = "[ops.a]\noperands = ['x: hook(even)']\nresults = ['r: derive(wrap, $x)']\nformat = '$x attr-dict `:` type($x)'";
    let context = context_with_hooks(op, hooks);
    assert_contains(round_trip(&context, "%1 = t.a %0#0 : i32"), "-> tuple<i32>");
    assert_refused(&context, "t.a %0#4 : i1", "operand #0 must be even");
}

#[test]
fn loading_again_rebinds_hooks_and_a_host_error_comes_back_as_itself() {
    let (context, owner) = (Context::new(), Arc::new(()));
    for cause in ["first", "second"] {
        let mut hooks = Hooks::new();
        let held = owner.clone();
        hooks.verify("check", move |_| {
            let _held = &held;
            Err(Error::from_callback(std::io::Error::other(cause)))
        });
        context.load_dialect(&define("[ops.a]\nverify = 'check'").unwrap().with_hooks(hooks)).unwrap();
        let payload = reprint(&context, r#""t.a"() : () -> ()"#, true).unwrap_err().take_payload().unwrap();
        assert_eq!(payload.downcast::<std::io::Error>().unwrap().to_string(), cause);
    }
    drop(context);
    assert_eq!(Arc::strong_count(&owner), 1);
}

#[test]
fn symbols_are_found_from_deep_inside() {
    let context = context_with_hooks(HOOKED, hooks());
    let nest = |last: &str| {
        let (open, close) = (r#""x.nest"() ({ t.refer -> @m "#.repeat(200), "}) : () -> ()".repeat(200));
        format!("module @m {{}} {open} t.refer -> {last} {close}")
    };
    assert_accepted(&context, &nest("@m"));
    assert_refused(&context, &nest("@n"), "refers to nothing");
}
