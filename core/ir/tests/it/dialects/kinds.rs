//! A dialect's own types and attributes: hierarchies, parameters and syntax.

use ferrule_ir::{Attribute, IfPresent, IntegerAttr, Type, TypeId};

use super::{assert_contains, context_with};

const KINDS: &str = r#"
[types.middle]
parameters = ["size: int(i64)"]
interfaces = ["sized"]
[types.leaf]
parent = "middle"
parameters = ["label: string"]
[types.token]

[enums.Access]
flags = true
separator = " | "
cases = ["none = 0", "read", "write", "run", "both = 3"]
[attributes.access]
parameters = ["value: Access"]
[attributes.options]
parameters = ["depth: int(i32) = 1", "name?: string", "access?: #t.access"]
[attributes.quantity]
parameters = ["count: int(i64) & min(0)", "type: type"]
typed = "type"
[attributes.span]
parameters = ["from: int(i64)", "to?: int(i64)"]
format = "`<` $from (`to` $to^)? `>`"
"#;

fn is_kind(ty: Type<'_>, name: &str) -> bool {
    ty.context().type_definition(name).is_ok_and(|kind| ty.is_kind(kind.type_id()))
}

ferrule_ir::view! {
    struct Middle(Type): Type if |ty| is_kind(ty, "t.middle");
    struct Leaf(Middle): Type if |middle| is_kind(*middle, "t.leaf");
}

#[test]
fn a_leaf_held_as_its_middle_is_still_a_leaf() {
    let context = context_with(KINDS);
    let leaf: Middle = Type::parse(&context, r#"!t.leaf<4, "a">"#).unwrap().cast().unwrap();
    let middle: Middle = Type::parse(&context, "!t.middle<4>").unwrap().cast().unwrap();
    assert!(leaf.isa::<Leaf>() && leaf.dyn_cast::<Leaf>().is_some());
    assert!(!middle.isa::<Leaf>() && middle.isa::<(Leaf, Middle)>());
    assert_contains(middle.cast::<Leaf>().unwrap_err(), "cannot cast !t.middle<4> to Leaf");
    assert!(Some(leaf).isa_and_present::<Leaf>() && !None::<Middle>.isa_and_present::<Leaf>());
    assert_eq!(leaf.type_id().parent(), Some(middle.type_id()));
    assert!(leaf.is_kind(TypeId::interface("sized")));
    assert_eq!(leaf.parameters()[0], middle.parameters()[0]);
}

#[test]
fn a_type_id_follows_the_definition_and_not_the_context() {
    let id = |body: &str| context_with(body).type_definition("t.token").unwrap().type_id();
    assert_eq!(id(KINDS), id(KINDS));
    assert_ne!(id(KINDS), id("[types.token]\nparameters = ['n: int(i8)']"));
}

#[test]
fn syntax_leaves_out_what_is_at_its_default() {
    let context = context_with(KINDS);
    for (written, printed) in [
        ("#t.access<write | read>", "#t.access<both>"),
        ("#t.access<run | read>", "#t.access<read | run>"),
        ("#t.access<none>", "#t.access<none>"),
        ("#t.options<depth = 1>", "#t.options"),
        (r#"#t.options<access = <read>, name = "n">"#, r#"#t.options<name = "n", access = <read>>"#),
        ("#t.quantity<3> : f32", "#t.quantity<3> : f32"),
        ("#t.span<1 to 5>", "#t.span<1 to 5>"),
        ("#t<span<1>>", "#t.span<1>"),
    ] {
        assert_eq!(Attribute::parse(&context, written).unwrap().to_string(), printed);
    }
}

#[test]
fn bad_parameters_are_refused_with_their_cause() {
    let context = context_with(KINDS);
    for (written, cause) in [
        ("#t.quantity<-3> : f32", "parameter 'count' of '#t.quantity' must be integer attribute of i64, whose minimum"),
        ("#t.access<fly>", "expected one of Access (none, read, write, run, both)"),
        ("#t.options<depth = 2, depth = 3>", "duplicate or unknown parameter 'depth'"),
        ("#t.nothing", "unknown attribute `nothing` in dialect `t`"),
    ] {
        assert_contains(Attribute::parse(&context, written).unwrap_err(), cause);
    }
}

#[test]
fn kinds_are_built_by_name() {
    let context = context_with(KINDS);
    let (span, one) = (context.attribute_definition("t.span").unwrap(), IntegerAttr::i64(&context, 1).into());
    assert_eq!(span.new_attribute(&[one]).unwrap().to_string(), "#t.span<1>");
    let named = span.arrange_parameters(&[("to", one), ("from", one)]).unwrap();
    assert_eq!(span.new_attribute(&named).unwrap().to_string(), "#t.span<1 to 1>");
    assert_contains(span.arrange_parameters(&[("step", one)]).unwrap_err(), "'#t.span' has no parameter 'step'");
    assert_contains(span.new_attribute(&[]).unwrap_err(), "requires parameter 'from'");
    assert_contains(span.new_type(&[one]).unwrap_err(), "'#t.span' is not a type");
    let other = context_with(KINDS);
    assert_contains(span.new_attribute(&[IntegerAttr::i64(&other, 1).into()]).unwrap_err(), "another context");
}
