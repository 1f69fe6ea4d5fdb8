//! A check that depends on a dialect that is not loaded passes.

use super::{context, expand, reprint};

const ROWS: &str = r#"@ "my.kernel"() ({ memref.alloca() : memref<f32> }) : () -> ()
@ "my.module"() ({ func.func @a() { call @a() : () -> () return } }) : () -> ()
@ "my.func"() {sym_name = "g"} : () -> () func.call @g() : () -> () memref.get_global @g : memref<i8>
@ "memref.global"() <{sym_name = "g", type = memref<i8>, initial_value = #my.bytes}> : () -> ()
arith.constant #my.one : !my.real
%r: !my.real | arith.addf %r, %r : !my.real arith.extf %r : !my.real to f16
ub.poison <#my.poison> : i32
affine.for %k = 0 to 4 { "my.scope"() ({ affine.for %l = 0 to %k { } }) : () -> () }
scf.execute_region -> i32 { "my.leave"() : () -> () }
scf.forall (%k) in (4) { } {mapping = [#my.thread, #my.mask]}
scf.forall (%k) in (4) { scf.forall.in_parallel { "my.combine"() : () -> () } }
%t: tensor<f32> | "my.combine"() ({ tensor.parallel_insert_slice %t into %t[] [] [] : tensor<f32> into tensor<f32> }) : () -> ()
%m: memref<f32> | memref.generic_atomic_rmw %m[] : memref<f32> { ^a(%z: f32): "my.op"() : () -> () memref.atomic_yield %z : f32 }
memref.alloc()[%i] : memref<4xf32, #my.tiles, 1>
%m: memref<4xf32, #my.tiles, 1> | memref.cast %m : memref<4xf32, #my.tiles, 1> to memref<4xf32, 1>
%m: memref<4xf32, #my.tiles, 1> | memref.subview %m[1] [2] [1] : memref<4xf32, #my.tiles, 1> to memref<2xf32, 1>
%m: memref<4xf32, #my.tiles, 1> | memref.collapse_shape %m [[0]] : memref<4xf32, #my.tiles, 1> into memref<4xf32, 1>"#;

#[test]
fn unloaded_ops_types_and_attributes_may_be_anything() {
    let context = context();
    for row in ROWS.lines() {
        let custom = reprint(&context, &expand(row), false).unwrap_or_else(|error| panic!("{row}\n{error}"));
        assert_eq!(reprint(&context, &custom, false).unwrap(), custom);
    }
}

#[test]
fn a_dialect_loads_when_it_is_first_met() {
    let context = context();
    reprint(&context, "ub.poison : i1", false).unwrap();
    let loaded: Vec<_> = ferrule_dialects::names().filter(|name| context.loaded_dialect(name).is_some()).collect();
    assert_eq!(loaded, ["ub"]);
}
