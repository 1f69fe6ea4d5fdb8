//! The layer that bindings share.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Weak};

use ferrule_host::{AttributeHandle, ClassKey, ClassRegistry, Pin, SharedContext, SideTable, TypeHandle, catch_panic};
use ferrule_ir::{Error, ErrorKind, Identifier, IntegerAttr, Location, NewOp, OpId, Position, Result, Type, TypeId};

use crate::support::{named, open_context, parse};

const PAIR: &str = r#"%0 = "t.def"() : () -> i32 "t.use"(%0) : (i32) -> ()"#;

fn pinned_pair(shared: &SharedContext) -> (OpId, Pin) {
    let make = shared.write(|ir| {
        let top = parse(ir, PAIR);
        ir.op(top).map(|op| (top, shared.pin(op)))
    });
    make.unwrap()
}

fn op_count(shared: &SharedContext) -> Result<usize> {
    shared.read(|ir| Ok(ir.op_count()))
}

fn edit(shared: &SharedContext) -> Result<()> {
    shared.write(|_| Ok(()))
}

#[test]
fn a_callback_reaches_the_ir_only_as_it_was_lent() {
    let shared = SharedContext::new(open_context());
    let outcomes = || (op_count(&shared).is_ok(), edit(&shared).is_ok());
    let seen = shared.write(|ir| {
        Ok::<_, Error>([outcomes(), shared.lend_to_read(ir, outcomes), shared.lend(ir, outcomes), outcomes()])
    });
    assert_eq!(seen.unwrap(), [(false, false), (true, false), (true, true), (false, false)]);
    assert_eq!(shared.read(|_| Ok::<_, Error>(outcomes())).unwrap(), (true, false));
}

#[test]
fn an_ir_that_is_swapped_in_is_neither_lent_nor_kept() {
    let shared = SharedContext::new(open_context());
    let is_lent = shared.write(|ir| {
        *ir = ferrule_ir::Ir::new(shared.context());
        parse(ir, PAIR);
        Ok::<_, Error>(shared.lend(ir, || op_count(&shared).is_ok()))
    });
    assert_eq!((is_lent.unwrap(), op_count(&shared).unwrap()), (false, 0));
}

#[test]
fn a_panic_becomes_an_error_and_releases_the_lock() {
    let shared = SharedContext::new(open_context());
    let error = catch_panic(|| shared.write::<(), _>(|_| panic!("on purpose"))).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Internal);
    std::thread::scope(|scope| scope.spawn(|| edit(&shared)).join()).unwrap().unwrap();
}

#[test]
fn destructors_run_after_unlocking() {
    struct Editor(Arc<SharedContext>, Arc<AtomicUsize>);
    impl Drop for Editor {
        fn drop(&mut self) {
            self.1.fetch_add(edit(&self.0).is_ok().into(), Ordering::Relaxed);
        }
    }
    let (shared, edits) = (SharedContext::new(open_context()), Arc::new(AtomicUsize::new(0)));
    let defer = |_: &_| {
        shared.drop_unlocked(Editor(shared.clone(), edits.clone()));
        Ok::<_, Error>(edits.load(Ordering::Relaxed))
    };
    assert_eq!((shared.read(defer).unwrap(), edits.load(Ordering::Relaxed)), (0, 1));
}

#[test]
fn a_handle_keeps_the_tree_that_its_op_is_in_now() {
    let shared = SharedContext::new(open_context());
    let ((first, first_pin), (second, second_pin)) = (pinned_pair(&shared), pinned_pair(&shared));
    let moved = shared.write(|ir| {
        let (user, anchor) = (named(ir, first, "t.use").id(), named(ir, second, "t.use").id());
        ir.move_op(user, Position::After(anchor))?;
        ir.op(user).map(|op| shared.pin(op))
    });
    shared.unpin(first_pin);
    shared.unpin(second_pin);
    shared.sweep();
    // The first tree stays too, for the moved op uses a value of it.
    assert_eq!(op_count(&shared).unwrap(), 6);
    shared.unpin(moved.unwrap());
    shared.sweep();
    assert_eq!(op_count(&shared).unwrap(), 0);
}

#[test]
fn a_detached_op_stops_using_values_when_its_last_handle_goes() {
    let shared = SharedContext::new(open_context());
    let (top, _pin) = pinned_pair(&shared);
    let detached = shared.write(|ir| {
        let value = named(ir, top, "t.def").result(0)?.id();
        let new = NewOp::new(Identifier::new(ir.context(), "t.loose")?, Location::unknown(ir.context()));
        let op = ir.create_op(new.operands(&[value]))?;
        ir.op(op).map(|op| shared.pin(op))
    });
    assert_eq!(op_count(&shared).unwrap(), 4);
    shared.unpin(detached.unwrap());
    assert_eq!(op_count(&shared).unwrap(), 3);
}

#[test]
fn a_tree_stays_while_either_sort_of_pin_holds_it() {
    let shared = SharedContext::new(open_context());
    let count = || {
        shared.sweep();
        op_count(&shared).unwrap()
    };
    let (_, pin) = pinned_pair(&shared);
    shared.pin_in_turn(pin);
    shared.unpin(pin);
    assert_eq!(count(), 3);
    shared.pin(pin);
    shared.unpin_in_turn(pin);
    assert_eq!(count(), 3);
    shared.unpin(pin);
    assert_eq!(count(), 0);
}

#[test]
fn threads_that_contend_for_the_lock_have_it_one_at_a_time() {
    let (shared, count) = (SharedContext::new(open_context()), AtomicUsize::new(0));
    let step = |turn: usize| {
        let seen = count.load(Ordering::Relaxed);
        if turn.is_multiple_of(100) {
            std::thread::yield_now();
        }
        count.store(seen + 1, Ordering::Relaxed);
        Ok::<_, Error>(())
    };
    let work = || (0..20_000).for_each(|turn| shared.write(|_| step(turn)).unwrap());
    std::thread::scope(|scope| (0..6).for_each(|_| _ = scope.spawn(work)));
    assert_eq!(count.into_inner(), 120_000);
}

#[test]
fn garbage_stays_bounded_and_a_stale_pin_holds_nothing() {
    let shared = SharedContext::new(open_context());
    let (top, stale) = pinned_pair(&shared);
    shared.erase(|ir| ir.erase_op(top)).unwrap();
    let (kept, _pin) = pinned_pair(&shared);
    shared.unpin(stale);
    for _ in 0..4000 {
        shared.write(|ir| Ok::<_, Error>(parse(ir, PAIR))).unwrap();
    }
    assert!(op_count(&shared).unwrap() < 4000);
    shared.read(|ir| ir.op(kept).map(drop)).unwrap();
}

#[test]
fn a_context_is_found_by_number_while_it_lives() {
    let shared = SharedContext::new(open_context());
    let (number, weak): (_, Weak<_>) = (shared.context().number(), Arc::downgrade(&shared));
    assert!(Arc::ptr_eq(&SharedContext::of(shared.context()).unwrap(), &shared));
    drop(shared);
    assert!(SharedContext::find(number).is_none() && weak.upgrade().is_none());
}

#[test]
fn handles_give_values_back_to_their_own_context_alone() {
    let (context, other) = (open_context(), open_context());
    let (ty, _) = (Type::parse(&context, "i42").unwrap(), Type::parse(&other, "i42").unwrap());
    assert_eq!(TypeHandle::new(ty).get(&context).unwrap(), ty);
    assert_eq!(TypeHandle::new(ty).get(&other).unwrap_err().kind(), ErrorKind::Foreign);
    assert_eq!(TypeHandle::unpack(&context, TypeHandle::pack(ty)).unwrap(), ty);
    assert_eq!(TypeHandle::unpack(&other, TypeHandle::pack(ty)).unwrap_err().kind(), ErrorKind::Foreign);
    assert!(AttributeHandle::unpack(&context, 0).is_err());
}

#[test]
fn a_table_fills_lazily_and_follows_registrations() {
    let (context, defaults, asked) =
        (open_context(), Arc::new(ClassRegistry::default()), Arc::new(AtomicUsize::new(0)));
    let counter = asked.clone();
    let table: SideTable<&str, String> = SideTable::new(&context, defaults.clone(), move |key| {
        counter.fetch_add((*key == ClassKey::Kind(TypeId::FLOAT_LIKE)).into(), Ordering::Relaxed);
        (*key == ClassKey::Kind(TypeId::FLOAT_LIKE)).then_some("float")
    });
    let wrap = |text| {
        let make = |class: Option<&&str>| Ok::<_, Error>(class.unwrap_or(&"unknown").to_string());
        table.wrap_type(Type::parse(&context, text).unwrap(), make).unwrap()
    };
    assert!(!table.has_entry(TypeId::F80_TYPE));
    assert_eq!([wrap("f80"), wrap("f16"), wrap("!a.b"), wrap("tensor<f32>")], ["float", "float", "unknown", "unknown"]);
    assert!(table.has_entry(TypeId::F80_TYPE) && !table.has_entry(TypeId::F32_TYPE));

    let (f80, replaced) = (wrap("f80"), wrap("tensor<f32>"));
    defaults.register(ClassKey::Kind(TypeId::TENSOR_TYPE), "tensor");
    defaults.register(ClassKey::TypeName("a.b".into()), "default");
    table.registry().register(ClassKey::TypeName("a.b".into()), "own");
    assert_eq!([wrap("tensor<f32>"), wrap("!a.b<1>"), wrap("!a.c"), replaced], ["tensor", "own", "unknown", "unknown"]);
    assert!(std::ptr::eq(f80, wrap("f80")));
    assert_eq!(asked.load(Ordering::Relaxed), 1);
}

#[test]
fn the_cache_of_attribute_wrappers_is_bounded() {
    let (context, wrapper) = (open_context(), Arc::new(()));
    let table: SideTable<(), Arc<()>> = SideTable::new(&context, Arc::default(), |_| None);
    for value in 0..20_000 {
        table
            .wrap_attribute(IntegerAttr::i64(&context, value).into(), |_| Ok::<_, Error>(wrapper.clone()), |_| ())
            .unwrap();
    }
    assert!((1000..5000).contains(&Arc::strong_count(&wrapper)));
}
