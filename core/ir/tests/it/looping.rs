//! Loops over all of a list: each step gives the right answer, at a cost that does not grow.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use ferrule_ir::dialect::{DialectDefinition, Hooks};
use ferrule_ir::{BlockPosition, Identifier, IntegerType, Ir, Location, NewOp, Op, Position};
use rand::{Rng, SeedableRng, rngs::StdRng};

use crate::support::{named, open_context, parse};

/// Only linear code finishes with so many.
const MANY: usize = 200_000;

#[test]
fn positions_stay_right_through_edits() {
    let context = open_context();
    let mut ir = Ir::new(&context);
    let top = parse(&mut ir, r#""t.outer"() ({ "t.op"() : () -> () }) : () -> ()"#);
    let region = named(&ir, top, "t.outer").region(0).unwrap().id();
    let first = named(&ir, top, "t.op");
    let (name, block, mut ops) = (first.name(), first.parent_block().unwrap().id(), vec![first.id()]);
    let (mut blocks, mut random) =
        (vec![ir.insert_block(BlockPosition::End(region), &[]).unwrap()], StdRng::seed_from_u64(1));
    ir.detach_block(block).unwrap();
    for _ in 0..5000 {
        let at = random.random_range(0..=ops.len());
        if at < ops.len() && random.random_range(0..20) < ops.len() {
            ir.erase(&[ops.remove(at)], &[blocks.remove(at)]).unwrap();
        } else {
            let position = ops.get(at).map_or(Position::End(block), |&op| Position::Before(op));
            ops.insert(at, ir.insert_op(position, NewOp::new(name, Location::unknown(&context))).unwrap());
            let position = blocks.get(at).map_or(BlockPosition::End(region), |&it| BlockPosition::Before(it));
            blocks.insert(at, ir.insert_block(position, &[]).unwrap());
        }
        let at = random.random_range(0..=ops.len());
        assert_eq!(ir.block(block).unwrap().op_at(at).map(Op::id), ops.get(at).copied());
        assert_eq!(ir.region(region).unwrap().block_at(at).map(|it| it.id()), blocks.get(at).copied());
    }
}

#[test]
fn indexing_while_editing() {
    let context = open_context();
    let mut ir = Ir::new(&context);
    let top = parse(&mut ir, "");
    let block = ir.op(top).unwrap().region(0).unwrap().entry_block().unwrap().id();
    let new = || NewOp::new(Identifier::new(&context, "t.op").unwrap(), Location::unknown(&context));
    let ops: Vec<_> = (0..MANY).map(|_| ir.insert_op(Position::End(block), new()).unwrap()).collect();
    for (position, &op) in ops.iter().enumerate() {
        assert_eq!(ir.block(block).unwrap().op_at(position).map(Op::id), Some(op));
        ir.insert_op(Position::Before(op), new()).unwrap();
        ir.erase_op(op).unwrap();
    }
}

#[test]
fn inserting_and_erasing_the_last_argument() {
    let context = open_context();
    let mut ir = Ir::new(&context);
    let top = parse(&mut ir, "");
    let block = ir.op(top).unwrap().region(0).unwrap().entry_block().unwrap().id();
    let (ty, location) = (IntegerType::signless(&context, 1).unwrap().into(), Location::unknown(&context));
    let arguments: Vec<_> = (0..MANY).map(|index| ir.insert_argument(block, index, ty, location).unwrap()).collect();
    for index in (0..MANY - 1).rev() {
        ir.erase_argument(block, index).unwrap();
        assert_eq!(ir.value(arguments[MANY - 1]).unwrap().number(), index);
    }
    assert!(ir.block(block).unwrap().arguments().ids().eq([arguments[MANY - 1]]));
}

#[test]
fn printing_each_op_verifies_once_until_something_changes() {
    let (context, checks) = (open_context(), Arc::new(AtomicUsize::new(0)));
    let (mut hooks, counted) = (Hooks::new(), checks.clone());
    hooks.verify("count", move |_| {
        counted.fetch_add(1, Ordering::Relaxed);
        Ok(())
    });
    let description = "version = 1\nname = 'p'\n[ops.x]\nresults = ['r: i1']\nverify = 'count'\nformat = 'attr-dict'";
    context.load_dialect(&DialectDefinition::from_toml(description, "").unwrap().with_hooks(hooks)).unwrap();
    let mut ir = Ir::new(&context);
    let top = parse(&mut ir, &format!(r#"{} "t.op"() : () -> ()"#, "p.x\n".repeat(100)));
    let ops: Vec<_> = ir.op(top).unwrap().descendants().skip(1).take(100).map(Op::id).collect();
    checks.store(0, Ordering::Relaxed);
    for (number, &op) in ops.iter().enumerate() {
        assert_eq!(ir.op(op).unwrap().to_string(), format!("%{number} = p.x"));
    }
    assert_eq!(checks.load(Ordering::Relaxed), 100);
    ir.erase_op(ops[0]).unwrap();
    assert_eq!(ir.op(ops[1]).unwrap().to_string(), "%0 = p.x");
    context.set_allow_unregistered_dialects(false);
    assert_eq!(ir.op(ops[1]).unwrap().to_string(), r#"%0 = "p.x"() : () -> i1"#);
}
