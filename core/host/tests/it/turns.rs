//! Other threads, while a host's code runs.

use std::sync::Barrier;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use ferrule_host::SharedContext;
use ferrule_ir::{Error, Result};

use crate::support::{open_context, parse};

const OP: &str = r#""t.op"() : () -> ()"#;

fn elsewhere<R: Send>(work: impl FnOnce() -> R + Send) -> R {
    thread::scope(|scope| scope.spawn(work).join().unwrap())
}

fn add_garbage(shared: &SharedContext) -> Result<()> {
    shared.write(|ir| Ok(_ = parse(ir, OP)))
}

fn op_count(shared: &SharedContext) -> Result<usize> {
    shared.read(|ir| Ok(ir.op_count()))
}

#[test]
fn a_driver_sees_its_own_callbacks_edits_and_no_other_threads() {
    let shared = SharedContext::new(open_context());
    let seen = shared.write(|ir| {
        let (journal, unpinned, mut edits) = (ir.open_journal(), parse(ir, OP), Vec::new());
        ir.read_journal(&journal, &mut Vec::new());
        let revisions = (ir.revision(), ir.own_revision());
        shared.lend(ir, || elsewhere(|| (0..5000).try_for_each(|_| add_garbage(&shared))))?;
        ir.read_journal(&journal, &mut edits);
        assert!(edits.is_empty() && ir.revision() != revisions.0 && ir.own_revision() == revisions.1);
        ir.op(unpinned)?;
        shared.lend(ir, || add_garbage(&shared).and_then(|()| elsewhere(|| add_garbage(&shared))))?;
        ir.read_journal(&journal, &mut edits);
        Ok::<_, Error>(!edits.is_empty() && ir.own_revision() != revisions.1)
    });
    assert!(seen.unwrap());
}

#[test]
fn garbage_stays_bounded_while_some_driver_is_always_away() {
    let shared = SharedContext::new(open_context());
    for _ in 0..100 {
        let litter = || elsewhere(|| (0..100).try_for_each(|_| add_garbage(&shared)));
        shared.write(|ir| shared.lend(ir, litter)).unwrap();
    }
    assert!(op_count(&shared).unwrap() < 10_000);
}

#[test]
fn a_hook_lets_readers_in_and_keeps_editors_out() {
    let (shared, has_edited) = (SharedContext::new(open_context()), AtomicBool::new(false));
    thread::scope(|scope| {
        let hook = || {
            assert_eq!(elsewhere(|| op_count(&shared)).unwrap(), 0);
            scope.spawn(|| add_garbage(&shared).map(|()| has_edited.store(true, Ordering::Relaxed)));
            thread::sleep(Duration::from_millis(30));
            assert!(!has_edited.load(Ordering::Relaxed));
        };
        let lent: Result<(), Error> = shared.read(|ir| {
            shared.lend_to_read(ir, hook);
            Ok(())
        });
        lent.unwrap();
    });
    assert!(has_edited.into_inner());
}

#[test]
fn holding_keeps_others_out_during_callbacks_too() {
    let (shared, has_read) = (SharedContext::new(open_context()), AtomicBool::new(false));
    thread::scope(|scope| {
        let callback = || {
            scope.spawn(|| op_count(&shared).map(|_| has_read.store(true, Ordering::Relaxed)));
            thread::sleep(Duration::from_millis(30));
            add_garbage(&shared)
        };
        shared
            .hold(|| shared.write(|ir| shared.lend(ir, callback)).map(|()| assert!(!has_read.load(Ordering::Relaxed))))
    })
    .unwrap();
    assert!(has_read.into_inner());
}

#[test]
fn of_two_threads_that_wait_for_each_other_one_gets_an_error() {
    type Enter = fn(&SharedContext, &dyn Fn() -> Result<()>) -> Result<()>;
    let ways: [Enter; 2] = [|own, body| own.hold(body), |own, body| own.read(|ir| own.lend_to_read(ir, body))];
    for enter in ways {
        let (contexts, inside) = ([open_context(), open_context()].map(SharedContext::new), Barrier::new(2));
        let cross = |own: usize| {
            enter(&contexts[own], &|| {
                inside.wait();
                add_garbage(&contexts[1 - own])
            })
        };
        let outcomes = thread::scope(|scope| [scope.spawn(|| cross(0)), scope.spawn(|| cross(1))].map(|it| it.join()));
        let errors: Vec<_> = outcomes.into_iter().filter_map(|outcome| outcome.unwrap().err()).collect();
        assert!(matches!(&errors[..], [only] if only.message().starts_with("deadlock")), "{errors:?}");
    }
}
