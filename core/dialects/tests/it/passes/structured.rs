//! Where bufferization copies, and how the ops of a user's dialect join in.

use std::sync::Arc;

use ferrule_dialects::bufferization::{Bufferizable, TensorUse};
use ferrule_dialects::linalg::Structured;
use ferrule_dialects::ops::{arith, linalg, memref};
use ferrule_ir::dialect::{DialectDefinition, Hooks};
use ferrule_ir::{AffineMap, Attribute, Context, Ir, Op, OpId, Position, Result, ValueId};

use super::{context, find, manager, names, parse};

const BUFFERIZE: &str = "one-shot-bufferize{bufferize-function-boundaries}";

/// The names of the ops that `passes` leave of a function with this body, in which `T` and `S` are tensor types.
fn lowered(context: &Context, passes: &str, body: &str) -> Result<String> {
    let text = format!("func.func @f(%t: T, %u: T, %x: f32, %i: index, %c: i1) -> T {{ {body} }}");
    let mut ir = Ir::new(context);
    let module = parse(&mut ir, &text.replace('T', "tensor<8xf32>").replace('S', "tensor<4xf32>"));
    manager(passes).run(&mut ir, module).map(|()| names(&ir, module))
}

/// How many allocations and copies there are.
fn cost(names: &str) -> [usize; 2] {
    ["memref.alloc", "memref.copy"].map(|wanted| names.split(' ').filter(|&name| name == wanted).count())
}

#[test]
fn a_chain_of_ten_updates_makes_no_copy() {
    let updates: String = (0..10).map(|it| format!("%v{} = tensor.insert %x into %v{it}[%i] : T ", it + 1)).collect();
    let names =
        lowered(&context(), BUFFERIZE, &format!("%v0 = tensor.cast %t : T to T {updates} return %v10 : T")).unwrap();
    assert_eq!(cost(&names), [0, 0]);
}

#[test]
fn only_what_a_later_read_would_see_is_copied() {
    let context = context();
    let (insert, fill) = ("tensor.insert %x into", "linalg.fill ins(%x : f32)");
    let tile = format!("%s = tensor.extract_slice %a[%k] [4] [1] : T to S %f = {fill} outs(%s : S) -> S");
    let each = "scf.for %k = %i to %i step %i";
    for (expected, body) in [
        ([1, 1], format!("%r = {insert} %t[%i] : T %old = tensor.extract %t[%i] : T")),
        ([1, 0], format!("%r = {fill} outs(%t : T) -> T %old = tensor.extract %t[%i] : T")),
        ([0, 0], format!("%r = {insert} %t[%i] : T %size = tensor.dim %t, %i : T")),
        ([1, 1], format!("%k = arith.constant dense<1.0> : T %r = {insert} %k[%i] : T")),
        ([0, 0], "%r = linalg.add ins(%t, %u : T, T) outs(%t : T) -> T".to_owned()),
        (
            [0, 0],
            format!("%r = scf.if %c -> T {{ %n = {insert} %t[%i] : T scf.yield %n : T }} else {{ scf.yield %t : T }}"),
        ),
        ([1, 1], format!("{each} {{ %n = {insert} %t[%k] : T }} %r = tensor.cast %u : T to T")),
        (
            [0, 0],
            format!(
                "%r = {each} iter_args(%a = %t) -> T {{ {tile} %n = tensor.insert_slice %f into %a[%k] [4] [1] : S into T scf.yield %n : T }}"
            ),
        ),
        (
            [0, 0],
            format!(
                "%r = scf.forall (%k) in (2) shared_outs(%a = %t) -> T {{ {tile} scf.forall.in_parallel {{ tensor.parallel_insert_slice %f into %a[%k] [4] [1] : S into T }} }}"
            ),
        ),
        (
            [0, 0],
            "%v = vector.broadcast %x : f32 to vector<4xf32> %m = vector.create_mask %i : vector<4xi1>
          %r = vector.mask %m { vector.transfer_write %v, %t[%i] : vector<4xf32>, T } : vector<4xi1> -> T"
                .to_owned(),
        ),
        (
            [1, 0],
            format!(
                "%e = tensor.empty() : T cf.br ^head(%e : T) ^head(%r: T): cf.cond_br %c, ^body, ^done
          ^body: %n = {insert} %r[%i] : T cf.br ^head(%n : T) ^done:"
            ),
        ),
    ] {
        assert_eq!(cost(&lowered(&context, BUFFERIZE, &format!("{body} return %r : T")).unwrap()), expected, "{body}");
    }
}

#[test]
fn a_hosts_arrays_are_never_written_or_returned() {
    let context = context();
    for (expected, body) in [
        ([1, 1], "%r = tensor.insert %x into %t[%i] : T return %r : T"),
        ([1, 1], "return %t : T"),
        ([1, 0], "%r = arith.addf %t, %u : T return %r : T"),
    ] {
        let mut ir = Ir::new(&context);
        let text = format!(
            "func.func @f(%t: T {{bufferization.writable = true}}, %u: T, %x: f32, %i: index) -> T {{ {body} }}"
        );
        let module = parse(&mut ir, &text.replace('T', "tensor<8xf32>"));
        ferrule_dialects::llvm::lower_to_loops(&mut ir, module).unwrap();
        assert_eq!(cost(&names(&ir, module)), expected);
        assert_eq!(
            find(&ir, module, "func.return").operand(0).unwrap().defining_op(),
            Some(find(&ir, module, "memref.alloc"))
        );
    }
}

#[test]
fn what_cannot_be_bufferized_is_named() {
    let context = context();
    for (body, cause) in [
        (r#"%r = "my.op"(%t) : (T) -> T"#, "'my.op' op cannot be bufferized"),
        ("%r = arith.negf %t : T", "run convert-elementwise-to-linalg first"),
        (
            "%r = bufferization.materialize_in_destination %u in %t : (T, T) -> T %old = tensor.extract %t[%i] : T",
            "cannot write its destination in place",
        ),
        (r#"%e = tensor.empty() : tensor<8xf32, "sparse"> %r = tensor.cast %t : T to T"#, "the encoding"),
    ] {
        let error = lowered(&context, BUFFERIZE, &format!("{body} return %r : T")).unwrap_err().to_string();
        assert!(error.contains(cause) && error.starts_with("test.mlir:1:"), "{error}");
    }
}

#[test]
fn builders_give_named_ops_their_bodies() {
    let context = context();
    let mut ir = Ir::new(&context);
    let module = parse(&mut ir, "func.func @f(%a: memref<2x2xi8>, %c: memref<2x2xf32>) { return }");
    let end = find(&ir, module, "func.return");
    let (at, place, values) =
        (end.location(), Position::Before(end.id()), end.parent_block().unwrap().arguments().ids().collect::<Vec<_>>());
    let refused = linalg::ExpOp::build(at, &[], &values[..1], &values[1..]).insert(&mut ir, place).unwrap_err();
    assert!(refused.message().contains("cannot apply 'exp' to elements of type 'i8'"));
    linalg::MatmulOp::build(at, &[], &[values[0]; 2], &values[1..]).insert(&mut ir, place).unwrap();
    ir.op(module).unwrap().verify().unwrap();
    assert_eq!(
        names(&ir, module),
        "func.func linalg.matmul arith.sitofp arith.sitofp arith.mulf arith.addf linalg.yield func.return"
    );
}

const OWN: &str = r#"
    version = 1
    name = "own"
    templates.update = { operands = ["a", "b"], results = ["result*"] }
    ops.blur = { operands = ["a: tensor", "b: tensor"], results = ["result: $b"], traits = ["pure"], structured = { loops = "i", maps = ["floordiv(i, 2)", "i"], body = "a, b -> math.sin(a) * f32(0.5) + b" } }
    ops.wrong = { extends = "update", structured = { body = "a, b -> a + c" } }
    ops.negate = { extends = "update" }
    ops.call = { extends = "update", interfaces = ["destination_style"] }
    ops.idle = { extends = "update", interfaces = ["destination_style"], traits = ["pure"] }
    ops.first = { operands = ["a", "i"], results = ["result"] }
"#;

struct Own;

impl Structured for Own {
    fn input_count(&self, _: Op<'_, '_>) -> Result<usize> {
        Ok(1)
    }

    fn indexing_maps<'c>(&self, op: Op<'_, 'c>) -> Result<Vec<Attribute<'c>>> {
        Ok(vec![AffineMap::identity(op.context(), 1)?.into(); 2])
    }

    fn body(&self, ir: &mut Ir<'_>, op: OpId, at: Position, elements: Vec<ValueId>) -> Result<Option<Vec<ValueId>>> {
        let negation = arith::NegFOp::build(ir.op(op)?.location(), elements[0]).insert(ir, at)?;
        Ok(Some(ir.op(negation)?.results().ids().collect()))
    }
}

impl Bufferizable for Own {
    fn operand_use(&self, _: Op<'_, '_>, _: usize) -> Result<TensorUse> {
        Ok(TensorUse::Read)
    }

    fn bufferize(&self, ir: &mut Ir<'_>, id: OpId, at: Position) -> Result<Option<Vec<ValueId>>> {
        let op = ir.op(id)?;
        let load = memref::LoadOp::build(op.location(), op.operand(0)?.id(), &[op.operand(1)?.id()]).insert(ir, at)?;
        Ok(Some(ir.op(load)?.results().ids().collect()))
    }
}

#[test]
fn a_users_ops_join_in() {
    let (context, mut hooks) = (context(), Hooks::new());
    hooks.attach::<dyn Structured>("own.negate", Arc::new(Own)).attach::<dyn Bufferizable>("own.first", Arc::new(Own));
    context.load_dialect(&DialectDefinition::from_toml(OWN, "own.toml").unwrap().with_hooks(hooks)).unwrap();
    let run = |passes: &str, op: &str| {
        let body = format!(
            r#"%r = "own.{op}"(%u, %t) : (T, T) -> T %old = "own.first"(%t, %i) : (T, index) -> f32 return %r : T"#
        );
        lowered(&context, passes, &body).map(|names| names.replace("arith.constant ", ""))
    };
    let to_loops = format!("{BUFFERIZE},convert-linalg-to-loops");
    let around = |middle: &str| format!("func.func memref.alloc memref.copy {middle} memref.load func.return");
    let blur = "arith.shrsi memref.load memref.load math.sin arith.truncf arith.mulf arith.addf";
    assert_eq!(run(&to_loops, "blur").unwrap(), around(&format!("scf.for {blur} memref.store scf.yield")));
    assert_eq!(run(&to_loops, "negate").unwrap(), around("scf.for memref.load arith.negf memref.store scf.yield"));
    assert_eq!(run(&to_loops, "call").unwrap(), around("own.call"));
    assert!(run(&to_loops, "idle").unwrap_err().message().contains("says that it writes no memory"));
    assert_eq!(
        run("linalg-generalize-named-ops", "negate").unwrap(),
        "func.func linalg.generic arith.negf linalg.yield own.first func.return"
    );
    assert!(
        run(&to_loops, "wrong")
            .unwrap_err()
            .message()
            .contains("'own.wrong' op expected a number or a declared name at 'c'")
    );
}

#[test]
fn the_manuals_structured_op_is_lowered() {
    let (context, page) = (context(), include_str!("../../../../../docs/tensors.md"));
    let description = page.split("```").nth(1).unwrap().strip_prefix("toml").unwrap();
    context.load_dialect(&DialectDefinition::from_toml(description, "tensors.md").unwrap()).unwrap();
    let body = r#"%w = arith.constant dense<1> : tensor<2xi8> %s = tensor.empty() : S
        %r = "signal.smooth"(%t, %w, %s) {steps = array<i64: 2>} : (T, tensor<2xi8>, S) -> S return %t : T"#;
    assert!(lowered(&context, "lower-to-llvm", body).unwrap().contains("llvm.sitofp llvm.fmul llvm.fadd"));
    let error = lowered(&context, "lower-to-llvm", &body.replace("i64: 2", "i64: 3")).unwrap_err();
    assert!(error.message().contains("greater than or equal to 11, but found 8"));
}
