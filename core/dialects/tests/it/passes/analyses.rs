//! Symbol tables, symbol uses, dominance and effects.

use ferrule_ir::analysis::{Dominance, MemoryEffects, SymbolTable, Visibility, symbol_tables, symbol_uses};
use ferrule_ir::{Ir, Mapping, Position};

use super::{assert_is, context, find, parse};

#[test]
fn a_symbol_table_renames_what_clashes_and_follows_other_edits() {
    let context = context();
    let mut ir = Ir::new(&context);
    let module = parse(&mut ir, "func.func private @f() func.func private @f_0() func.func private @g()");
    let mut table = SymbolTable::new(ir.op(module).unwrap()).unwrap();
    let (f, g) = (table.lookup(&ir, "f").unwrap().unwrap(), table.lookup(&ir, "g").unwrap().unwrap());
    assert!(SymbolTable::new(ir.op(f).unwrap()).is_err() && table.insert(&mut ir, module).is_err());

    let copies = [(); 3].map(|()| ir.clone_op(f, &mut Mapping::new()).unwrap());
    assert_eq!(table.insert(&mut ir, copies[0]).unwrap().bytes(), b"f_1");
    ir.move_op(copies[1], Position::Before(f)).unwrap();
    assert_eq!(table.insert(&mut ir, copies[1]).unwrap().bytes(), b"f_2");
    assert_eq!(table.insert(&mut ir, f).unwrap().bytes(), b"f");

    ir.set_symbol_name(copies[2], "middle").unwrap();
    ir.move_op(copies[2], Position::After(f)).unwrap();
    assert_eq!(table.lookup(&ir, "middle").unwrap(), Some(copies[2]));
    ir.erase_op(g).unwrap();
    table.erase(&mut ir, f).unwrap();
    assert_eq!((table.lookup(&ir, "g").unwrap(), table.lookup(&ir, "f").unwrap()), (None, None));
    assert!(table.erase(&mut ir, f).is_err());

    ir.set_visibility(copies[2], "nested".parse().unwrap()).unwrap();
    assert_eq!(ir.op(copies[2]).unwrap().visibility(), Visibility::Nested);
    assert!("secret".parse::<Visibility>().is_err());
    let expected =
        "func.func private @f_2() func.func nested @middle() func.func private @f_0() func.func private @f_1()";
    assert_is(&mut ir, module, expected);
}

#[test]
fn uses_are_found_and_replaced_within_one_table() {
    let text = |name: &str| {
        format!(
            r#"func.func private @new() func.func private @old()
               func.func @f() {{ call @{name}() : () -> () "t.use"() {{a = [{{b = @{name}::@old}}, @f]}} : () -> () return }}
               module @inner {{ func.func @old() {{ call @old() : () -> () return }} }}"#
        )
    };
    let context = context();
    let mut ir = Ir::new(&context);
    let module = parse(&mut ir, &text("old"));
    let references: Vec<_> = symbol_uses(ir.op(module).unwrap()).iter().map(|it| it.reference.to_string()).collect();
    assert_eq!(references, ["@old", "@old::@old", "@f"]);
    ir.replace_symbol_uses("old", "new", module).unwrap();
    assert_is(&mut ir, module, &text("new"));

    let inner = ir.op(module).unwrap().descendants().skip(1).find(|op| op.name().as_str() == "builtin.module").unwrap();
    assert_eq!(symbol_tables(ir.op(module).unwrap(), false), [(inner.id(), true), (module, true)]);
    assert_eq!(symbol_tables(inner, false), [(inner.id(), false)]);
}

#[test]
fn dominance_crosses_blocks_and_regions() {
    let context = context();
    let mut ir = Ir::new(&context);
    let text = r#"func.func @f(%c: i1) {
          %0 = "t.first"() ({ "t.inside"() : () -> () }) : () -> i1
          cf.cond_br %c, ^left, ^join
        ^left:
          "t.left"() : () -> ()
          cf.br ^join
        ^join:
          scf.if %c { "t.deep"() : () -> () }
          return
        }"#;
    let module = parse(&mut ir, text);
    let [first, inside, left, deep] = ["t.first", "t.inside", "t.left", "t.deep"].map(|name| find(&ir, module, name));
    let (mut dominance, value) = (Dominance::new(), first.result(0).unwrap());
    assert!(dominance.dominates(first, deep) && dominance.dominates(first, inside) && dominance.dominates(left, left));
    assert!(
        !dominance.dominates(left, deep)
            && !dominance.dominates(inside, left)
            && !dominance.properly_dominates(left, left)
    );
    assert!(dominance.value_dominates(value, deep) && !dominance.value_dominates(value, inside));
}

#[test]
fn effects_include_those_inside() {
    let context = context();
    let mut ir = Ir::new(&context);
    let text = r#"func.func @f(%c: i1, %m: memref<f32>, %i: index) {
          scf.if %c { %0 = memref.load %m[] : memref<f32> %1 = memref.alloc() : memref<f32> }
          scf.for %k = %i to %i step %i { "t.unknown"() : () -> () }
          %2 = arith.divui %i, %i : index
          %3 = arith.addi %i, %i : index
          return
        }"#;
    let module = parse(&mut ir, text);
    let [branch, repeat, division, sum, exit] =
        ["scf.if", "scf.for", "arith.divui", "arith.addi", "func.return"].map(|name| find(&ir, module, name));
    assert_eq!(branch.memory_effects().unwrap(), MemoryEffects::READ | MemoryEffects::ALLOCATE);
    assert_eq!(repeat.memory_effects().unwrap(), MemoryEffects::UNKNOWN);
    assert_eq!([branch, repeat, division, exit].map(|op| op.is_trivially_dead().unwrap()), [true, false, true, false]);
    assert_eq!([branch, division, sum].map(|op| op.is_pure().unwrap()), [false, false, true]);
}
