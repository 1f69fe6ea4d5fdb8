use std::sync::Arc;

use ferrule_ir::dialect::Hooks;
use ferrule_ir::interface::{Arguments, Datum, Implementation, InterfaceDescription, IrAccess, Method, Subject};
use ferrule_ir::text::Printer;
use ferrule_ir::{Context, Element, ErrorKind, Ir, Op, OpId, Position, Result, Type};

use super::*;

ferrule_ir::interface! {
    trait Costly: "t.costly" on Op {
        fn cost<'c>(&self, op: Op<'_, 'c>, types: Vec<Type<'c>>) -> Result<usize>;
        fn twice(&self, op: Op<'_, '_>) -> Result<usize> {
            Ok(2 * self.cost(op, Vec::new())?)
        }
        fn relocate(&self, ir: &mut Ir<'_>, op: OpId, to: Position) -> Result<()> {
            ir.move_op(op, to)
        }
    }
}

ferrule_ir::interface! {
    trait Shown: "shown" on Type {
        fn show<'c>(&self, ty: Type<'c>, printer: &mut Printer<'_, 'c>) -> Result<()>;
    }
}

struct Fixed(usize);

impl Costly for Fixed {
    fn cost<'c>(&self, _: Op<'_, 'c>, types: Vec<Type<'c>>) -> Result<usize> {
        Ok(self.0 + types.len())
    }
}

/// An implementation as another language would give it: one method, with one answer.
struct Answers(&'static str, fn() -> Datum<'static>);

impl Implementation for Answers {
    fn provides(&self, method: &str) -> bool {
        method == self.0
    }

    fn call<'c>(&self, _: &'c Context, _: &Method, _: Arguments<'_, '_, 'c>) -> Result<Datum<'c>> {
        Ok(if let Datum::Integer(number) = self.1() { Datum::Integer(number) } else { Datum::Bool(true) })
    }
}

const BODY: &str = r#"
    interfaces.sized = { on = "type", methods = ["size() -> integer"] }
    ops.a = {}
    ops.b = { operands = ["x*: implements(t.sized)"] }
"#;

fn hooks(target: &str) -> Hooks {
    let mut hooks = Hooks::new();
    hooks.attach::<dyn Costly>(target, Arc::new(Fixed(3)));
    hooks
}

fn given<'a, 'c>(ir: IrAccess<'a, 'c>, values: &[Datum<'c>]) -> Arguments<'a, 'a, 'c> {
    Arguments { values: values.iter().cloned().collect(), ir, ..Arguments::default() }
}

#[test]
fn typed_and_untyped_callers_reach_both_sorts_of_implementation() {
    let context = context_with_hooks(BODY, hooks("t.a"));
    let mut ir = Ir::new(&context);
    let module = parse(&mut ir, r#""t.a"() : () -> () "t.b"() : () -> ()"#).unwrap();
    let [_, a, b] = ir.op(module).unwrap().descendants().collect::<Vec<_>>()[..] else { panic!() };
    assert_eq!(a.implementation::<dyn Costly>().unwrap().twice(a).unwrap(), 6);
    assert!(b.implementation::<dyn Costly>().is_none());

    let costly = context.interface("t.costly").unwrap();
    assert_eq!(costly.method("relocate").unwrap().to_string(), "mut relocate?(to: builder)");
    let call = |method, values: &[_]| costly.call(method, given(IrAccess::Read(&ir), values));
    let types = Datum::List(vec![Datum::Type(Type::parse(&context, "i1").unwrap())]);
    assert_eq!(call("cost", &[Datum::Op(a.id()), types]).unwrap(), Datum::Integer(4));
    assert_contains(call("twice", &[Datum::Op(b.id())]).unwrap_err(), "'t.b' does not implement 't.costly'");
    assert_contains(call("cost", &[Datum::Op(a.id()), Datum::Integer(1)]).unwrap_err(), "'types' of 'cost'");
    assert_contains(call("price", &[Datum::Op(a.id())]).unwrap_err(), "no method 'price'");

    costly.attach("t.b", Arc::new(Answers("cost", || Datum::Integer(5)))).unwrap();
    assert!(b.definition().unwrap().implements("t.costly"));
    assert_eq!(b.implementation::<dyn Costly>().unwrap().twice(b).unwrap(), 10);
    assert_eq!(call("twice", &[Datum::Op(b.id())]).unwrap(), Datum::Integer(10));
    costly.attach("t.a", Arc::new(Answers("cost", || Datum::Nothing))).unwrap();
    assert_contains(a.implementation::<dyn Costly>().unwrap().twice(a).unwrap_err(), "the result of 'cost'");

    let (a, moved) = (a.id(), [Datum::Op(b.id()), Datum::Builder(Position::Before(a.id()))]);
    assert_eq!(call("relocate", &moved).unwrap_err().kind(), ErrorKind::InvalidEdit);
    costly.call("relocate", given(IrAccess::Edit(&mut ir), &moved)).unwrap();
    assert_eq!(ir.op(module).unwrap().descendants().last().unwrap().id(), a);
}

#[test]
fn kinds_inherit_what_is_attached_and_constraints_see_it() {
    let context = context_with(BODY);
    let user = r#""t.b"(%0#3) : (tensor<2xi32>) -> ()"#;
    assert_refused(&context, user, "implementing t.sized");
    let sized = context.interface("t.sized").unwrap();
    sized.attach("builtin.any_tensor", Arc::new(Answers("size", || Datum::Integer(8)))).unwrap();
    assert_accepted(&context, user);
    let tensor = Type::parse(&context, "tensor<f32>").unwrap();
    assert!(Element::from(tensor).implements("t.sized") && tensor.implementation::<dyn Shown>().is_none());
    assert_eq!(sized.call("size", given(IrAccess::None, &[Datum::Type(tensor)])).unwrap(), Datum::Integer(8));
    assert_eq!(context.declare::<dyn Shown>().unwrap().method("show").unwrap().to_string(), "show(printer: printer)");
}

#[test]
fn mistakes_are_named() {
    for (signature, cause) in [
        ("f(x: float)", "'float' is not a sort"),
        ("f(x integer)", "expected ':' at 'integer)'"),
        ("f(x: [op)", "expected ']'"),
        ("f() integer", "expected '->' or the end"),
        ("f(x: op, x: op)", "two arguments of one name"),
        ("f() -> parser", "give none"),
        ("mut f(p: printer)", "cannot edit the IR"),
        (&format!("f(x: {})", "[".repeat(100_000)), "the nesting of sorts"),
    ] {
        assert_contains(signature.parse::<Method>().unwrap_err(), cause);
    }
    let context = context_with(BODY);
    let sized = context.interface("t.sized").unwrap();
    let other = InterfaceDescription::new(Subject::Op, ["size() -> integer"]).unwrap();
    assert_contains(context.declare_interface("t.sized", other).err().unwrap(), "another interface 't.sized'");
    assert_contains(sized.attach("t.a", Arc::new(Answers("size", Datum::default))).unwrap_err(), "the type 't.a'");
    assert_contains(sized.attach("type", Arc::new(Answers("", Datum::default))).unwrap_err(), "needs the method");
    let misspelt = define(BODY).unwrap().with_hooks(hooks("t.c"));
    assert_contains(Context::new().load_dialect(&misspelt).err().unwrap(), "there is no such op");
}
