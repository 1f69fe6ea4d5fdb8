//! Editing ops, blocks and regions through checked ids.

use ferrule_ir::{
    BlockPosition, Edit, ErrorKind, Identifier, IntegerAttr, IntegerType, Ir, Location, Mapping, NewOp, Op, OpId,
    Position, WalkOrder,
};
use rand::{Rng, SeedableRng, rngs::StdRng};

use crate::support::{generic, named, on_small_stack, open_context, parse};

const NEST: &str = r#"
%0 = "t.def"() : () -> i32
"t.outer"() ({
^entry(%a: i32):
  "t.inner"(%a, %0) [^next] : (i32, i32) -> ()
^next:
  "t.last"(%a) : (i32) -> ()
}) : () -> ()
"t.use"(%0) : (i32) -> ()"#;

fn names<'i, 'c: 'i>(ops: impl Iterator<Item = Op<'i, 'c>>) -> String {
    ops.map(|op| op.name().as_str().rsplit('.').next().unwrap()).collect::<Vec<_>>().join(" ")
}

fn plain<'a, 'c>(ir: &Ir<'c>, name: &str) -> NewOp<'a, 'c> {
    NewOp::new(Identifier::new(ir.context(), name).unwrap(), Location::unknown(ir.context()))
}

#[test]
fn a_stale_id_is_an_error_after_its_slot_is_reused() {
    let context = open_context();
    let mut ir = Ir::new(&context);
    let top = parse(&mut ir, NEST);
    let (outer, inner) = (named(&ir, top, "t.outer").id(), named(&ir, top, "t.inner").id());
    let argument = ir.op(inner).unwrap().operand(0).unwrap().id();
    ir.erase_op(outer).unwrap();
    parse(&mut ir, NEST);
    assert_eq!(ir.op(inner).unwrap_err().kind(), ErrorKind::Stale);
    assert_eq!(ir.value(argument).unwrap_err().kind(), ErrorKind::Stale);
    assert_eq!(ir.erase_op(outer).unwrap_err().kind(), ErrorKind::Stale);
    assert_eq!(Ir::new(&context).op(top).unwrap_err().kind(), ErrorKind::Foreign);
}

#[test]
fn a_refused_edit_changes_nothing() {
    let (context, other) = (open_context(), open_context());
    let mut ir = Ir::new(&context);
    let top = parse(&mut ir, NEST);
    let before = generic(&ir, top);
    let [def, outer, inner] = ["t.def", "t.outer", "t.inner"].map(|name| named(&ir, top, name).id());
    let value = ir.op(def).unwrap().result(0).unwrap().id();
    let entry = ir.op(inner).unwrap().parent_block().unwrap();
    let (entry, next, region) = (entry.id(), entry.next().unwrap().id(), entry.parent_region().unwrap().id());
    let body = ir.op(def).unwrap().parent_block().unwrap().id();
    let refusals = [
        (ir.erase_op(def), ErrorKind::InvalidEdit),
        (ir.erase_block(next), ErrorKind::InvalidEdit),
        (ir.erase_argument(entry, 0), ErrorKind::InvalidEdit),
        (ir.erase_argument(entry, 1), ErrorKind::Index),
        (ir.move_op(outer, Position::Before(inner)), ErrorKind::InvalidEdit),
        (ir.move_op(def, Position::After(top)), ErrorKind::InvalidEdit),
        (ir.move_ops(body, Position::End(entry)), ErrorKind::InvalidEdit),
        (ir.move_block(body, BlockPosition::End(region)), ErrorKind::InvalidEdit),
        (ir.move_blocks(region, BlockPosition::After(entry)), ErrorKind::InvalidEdit),
        (ir.replace_op(def, &[value]), ErrorKind::InvalidEdit),
        (ir.set_operand(inner, 2, value), ErrorKind::Index),
        (ir.set_type(value, IntegerType::i1(&other).into()), ErrorKind::Foreign),
        (
            ir.set_attribute(def, Identifier::new(&context, "a").unwrap(), IntegerAttr::i64(&other, 1)),
            ErrorKind::Foreign,
        ),
        (ir.create_op(plain(&ir, "t.thief").regions(&[region])).map(drop), ErrorKind::InvalidEdit),
    ];
    for (index, (outcome, kind)) in refusals.into_iter().enumerate() {
        assert_eq!(outcome.unwrap_err().kind(), kind, "edit {index}");
    }
    assert_eq!(generic(&ir, top), before);
    ir.erase_op(top).unwrap();
    assert_eq!(ir.op_count(), 0);
}

#[test]
fn a_clone_uses_its_own_values_and_blocks_and_shares_the_outer_ones() {
    let context = open_context();
    let mut ir = Ir::new(&context);
    let top = parse(&mut ir, NEST);
    let whole = ir.clone_op(top, &mut Mapping::new()).unwrap();
    assert_eq!(generic(&ir, whole), generic(&ir, top));

    let outer = named(&ir, top, "t.outer").id();
    let copy = ir.clone_op(outer, &mut Mapping::new()).unwrap();
    ir.move_op(copy, Position::After(outer)).unwrap();
    ir.erase_op(outer).unwrap();
    assert_eq!(generic(&ir, top), generic(&ir, whole));
}

#[test]
fn walks_visit_in_order_and_survive_erasures() {
    let context = open_context();
    let mut ir = Ir::new(&context);
    let top = parse(&mut ir, NEST);
    assert_eq!(names(ir.op(top).unwrap().descendants()), "module def outer inner last use");
    assert_eq!(names(ir.op(top).unwrap().descendants_post_order()), "def inner last outer use module");

    let mut visit_all = |order, erased: &[OpId]| {
        let mut seen = Vec::new();
        ir.walk(top, order, |ir, op| {
            seen.push(names(ir.op(op).into_iter()));
            if seen.len() == 2 { ir.erase(erased, &[]) } else { Ok(()) }
        })
        .unwrap();
        (seen.join(" "), ir.find_op(top).unwrap().descendants().map(Op::id).collect::<Vec<_>>())
    };
    let (seen, ids) = visit_all(WalkOrder::Post, &[]);
    assert_eq!(seen, "def inner last outer use module");
    assert_eq!(visit_all(WalkOrder::Pre, &[ids[2]]).0, "module def use");
}

#[test]
fn a_journal_sees_edits_until_it_is_dropped() {
    let context = open_context();
    let mut ir = Ir::new(&context);
    let top = parse(&mut ir, NEST);
    let user = named(&ir, top, "t.use");
    let (user, value) = (user.id(), user.operand(0).unwrap().id());
    let (journal, mut edits) = (ir.open_journal(), Vec::new());
    let new = ir.insert_op(Position::Before(user), plain(&ir, "t.new")).unwrap();
    ir.erase_op(user).unwrap();
    ir.read_journal(&journal, &mut edits);
    assert_eq!(edits[..3], [Edit::Inserted(new), Edit::Released(value), Edit::Erased(user)]);
}

#[test]
fn random_edits_agree_with_a_plain_list() {
    let context = open_context();
    let mut ir = Ir::new(&context);
    let mut random = StdRng::seed_from_u64(7);
    let i32 = IntegerType::i32(&context).into();
    let block = ir.create_block(&[(i32, Location::unknown(&context).into()); 3]).unwrap();
    let values: Vec<_> = ir.block(block).unwrap().arguments().ids().collect();
    let mut model: Vec<(OpId, Vec<_>)> = Vec::new();
    for step in 0..6000 {
        // Most edits crowd one spot, which uses up the gaps between order labels.
        let at = if random.random_bool(0.8) { model.len().min(2) } else { random.random_range(0..=model.len()) };
        let operands: Vec<_> = (0..random.random_range(0..6)).map(|_| values[random.random_range(0..3)]).collect();
        match (random.random_range(0..5), model.get(at).map(|entry| entry.0)) {
            (0, Some(op)) => {
                ir.erase_op(op).unwrap();
                model.remove(at);
            }
            (1, Some(op)) => {
                ir.set_operands(op, &operands).unwrap();
                model[at].1 = operands;
            }
            (_, next) => {
                let position = next.map_or(Position::End(block), Position::Before);
                model.insert(at, (ir.insert_op(position, plain(&ir, "t.x").operands(&operands)).unwrap(), operands));
            }
        }
        if step % 200 == 0 {
            let ops: Vec<_> = ir.block(block).unwrap().ops().collect();
            assert_eq!(ops.iter().map(|op| (op.id(), op.operands().ids().collect())).collect::<Vec<_>>(), model);
            assert!(ops.windows(2).all(|pair| pair[0].is_before(pair[1]).unwrap()));
            for &value in &values {
                let uses = ir.value(value).unwrap().uses();
                assert!(uses.clone().all(|it| it.owner().operand(it.number()).unwrap().id() == value));
                assert_eq!(uses.count(), model.iter().flat_map(|it| &it.1).filter(|&&it| it == value).count());
            }
        }
    }
}

#[test]
fn deep_regions_are_cloned_walked_verified_and_freed_on_a_small_stack() {
    on_small_stack(|| {
        let context = open_context();
        let mut ir = Ir::new(&context);
        let top = parse(&mut ir, &format!("{}{}", "\"t.if\"() ({".repeat(10_000), "}) : () -> ()".repeat(10_000)));
        let copy = ir.clone_op(top, &mut Mapping::new()).unwrap();
        ir.op(copy).unwrap().verify().unwrap();
        assert_eq!(ir.op(copy).unwrap().descendants_post_order().count(), 10_001);
        ir.walk(copy, WalkOrder::Post, |ir, op| ir.erase_op(op)).unwrap();
        ir.erase_op(top).unwrap();
        assert_eq!(ir.op_count(), 0);
    });
}
