//! Ops that may be hoisted only when a constant operand shows that they cannot fail.

use ferrule_ir::Ir;

use super::{context, expand, parse};

#[test]
fn divisions_and_dimensions_need_a_harmless_constant() {
    let context = context();
    for (constant, op, expected) in [
        ("2 : i32", "arith.divui %n, %c : i32", true),
        ("-1 : i32", "arith.divui %n, %c : i32", true),
        ("0 : i32", "arith.remui %n, %c : i32", false),
        ("2 : i32", "arith.divui %c, %n : i32", false),
        ("-2 : i32", "arith.divsi %n, %c : i32", true),
        ("-1 : i32", "arith.ceildivsi %n, %c : i32", false),
        ("dense<3> : vector<2xi8>", "arith.divsi %c, %c : vector<2xi8>", true),
        ("dense<[3, 0]> : vector<2xi8>", "arith.divsi %c, %c : vector<2xi8>", false),
        ("0 : index", "tensor.dim %t, %c : tensor<?xi8>", true),
        ("1 : index", "tensor.dim %t, %c : tensor<?xi8>", false),
        ("0 : index", "memref.dim %m, %c : memref<*xi8>", false),
    ] {
        let mut ir = Ir::new(&context);
        let text = expand(&format!("%t: tensor<?xi8>, %m: memref<*xi8> | %c = arith.constant {constant} {op}"));
        let module = parse(&mut ir, &text).unwrap();
        let found = ir.op(module).unwrap().descendants().find(|it| op.starts_with(it.name().as_str())).unwrap();
        assert_eq!(found.definition().unwrap().is_speculatable(found).unwrap(), expected, "{constant}: {op}");
    }
}
