//! Lazy, repeated and late loading.

use std::sync::Barrier;

use ferrule_ir::dialect::description::DialectDescription;
use ferrule_ir::dialect::{DialectDefinition, DialectRegistry};
use ferrule_ir::{Context, Identifier, Ir, Type};

use super::{assert_accepted, assert_contains, assert_refused, context_with, define, parse, reprint};

const SMALL: &str = "[types.token]\n[ops.a]\nattributes = ['n: int(i64)', 'm: int(i64) = 2']\nformat = '$n attr-dict'";

fn open_context() -> Context {
    let context = Context::new();
    context.set_allow_unregistered_dialects(true);
    context
}

#[test]
fn a_dialect_loads_when_it_is_first_met_with_those_it_depends_on() {
    let mut registry = DialectRegistry::new();
    registry.insert_lazy("t", || define(SMALL));
    registry.insert_lazy("unused", || panic!("nothing asks for this one"));
    let user = "version = 1\nname = 'u'\ndepends = ['t']\n[ops.b]\nresults = ['r: !t.token']\nformat = 'attr-dict'";
    registry.insert(DialectDefinition::from_toml(user, "u.toml").unwrap());
    let context = Context::new();
    context.append_registry(&registry);
    assert_eq!(context.dialect_names(), ["builtin", "t", "u", "unused"]);
    assert!(context.loaded_dialect("t").is_none());
    assert_contains(reprint(&context, "%0 = u.b", true).unwrap(), "-> !t.token");
    assert!(context.loaded_dialect("t").is_some() && context.loaded_dialect("unused").is_none());
}

#[test]
fn the_same_definition_loads_again_but_another_does_not() {
    let context = context_with(SMALL);
    let description = DialectDescription::from_toml(&define(SMALL).unwrap().description().to_toml().unwrap(), "again");
    context.load_dialect(&DialectDefinition::new(description.unwrap()).unwrap()).unwrap();
    assert_contains(context.load_dialect(&define("").unwrap()).err().unwrap(), "another definition of dialect 't'");
}

#[test]
fn a_failed_load_leaves_nothing_behind() {
    let context = open_context();
    assert!(context.load_dialect(&define(&format!("{SMALL}\n[ops.z]\noperands = ['x: nonsense']")).unwrap()).is_err());
    let name = Identifier::new(&context, "t.a").unwrap();
    assert!(context.loaded_dialect("t").is_none() && name.dialect().is_none() && name.op_definition().is_none());
    context.load_dialect(&define(SMALL).unwrap()).unwrap();
    assert!(name.op_definition().is_some());
}

#[test]
fn a_failed_load_leaves_no_type_behind_for_the_next() {
    let context = open_context();
    assert!(
        context
            .load_dialect(&define("[types.token]\n[ops.z]\nresults = ['r: !t.token', 'x: nonsense']").unwrap())
            .is_err()
    );
    context.load_dialect(&define("[types.token]\n[ops.z]").unwrap()).unwrap();
    let token = Type::parse(&context, "!t.token").unwrap();
    assert!(token.definition().unwrap().dialect().op("z").is_some());
}

#[test]
fn a_late_load_registers_existing_ops() {
    let context = open_context();
    let mut ir = Ir::new(&context);
    let module = parse(&mut ir, r#""t.a"() {n = 1, note} : () -> ()"#).unwrap();
    context.load_dialect(&define(SMALL).unwrap()).unwrap();
    ir.op(module).unwrap().verify().unwrap();
    assert_contains(ir.op(module).unwrap(), "t.a 1 {note}");
    ir.adopt_loaded_dialects();
    let op = ir.op(module).unwrap().descendants().last().unwrap();
    assert_eq!(op.properties().unwrap().to_string(), "{m = 2 : i64, n = 1 : i64}");
    assert_eq!(op.discardable_attributes().len(), 1);
}

#[test]
fn a_late_load_is_refused_once_a_type_is_opaque() {
    let context = open_context();
    Type::parse(&context, "!t.token").unwrap();
    assert_contains(
        context.load_dialect(&define(SMALL).unwrap()).err().unwrap(),
        "already holds '!t.token' as opaque text",
    );
}

#[test]
fn a_late_load_claims_the_identifiers_that_another_thread_is_making() {
    let definition = define(SMALL).unwrap();
    for _ in 0..20 {
        let (context, start) = (Context::new(), Barrier::new(2));
        let name = |text: &str| Identifier::new(&context, text).unwrap();
        let names: Vec<_> = std::thread::scope(|scope| {
            let interning = scope.spawn(|| {
                start.wait();
                (0..2000).map(|number| name(&format!("t.n{number}"))).collect()
            });
            start.wait();
            context.load_dialect(&definition).unwrap();
            interning.join().unwrap()
        });
        assert!(names.iter().all(|name| name.dialect().is_some_and(|dialect| dialect.name() == "t")));
        assert!(name("tx.a").dialect().is_none() && name("t").dialect().is_none());
    }
}

#[test]
fn threads_that_meet_a_dialect_together_share_it() {
    let mut registry = DialectRegistry::new();
    registry.insert(define(SMALL).unwrap());
    for _ in 0..20 {
        let (context, start) = (Context::new(), Barrier::new(4));
        context.append_registry(&registry);
        let meet = || {
            start.wait();
            assert_contains(reprint(&context, "t.a 1", false).unwrap(), "t.a 1");
            Type::parse(&context, "!t.token").unwrap()
        };
        let types = std::thread::scope(|scope| [(); 4].map(|()| scope.spawn(meet)).map(|it| it.join().unwrap()));
        assert_eq!(types, [types[0]; 4]);
    }
}

#[test]
fn a_partial_dialect_lets_the_rest_through() {
    let other = r#"%1 = "t.b"() {x = #t.some<1>} : () -> !t.thing<"a">"#;
    assert_accepted(&context_with(&format!("partial = true\n{SMALL}")), other);
    assert_refused(&context_with(SMALL), other, "t");
    let strict = context_with(&format!("partial = true\n{SMALL}"));
    strict.set_allow_unregistered_dialects(false);
    let error = super::reprint(&strict, r#""t.b"() : () -> ()"#, true).unwrap_err();
    assert!(error.message().contains("is not defined by dialect 't'"), "{error}");
}
