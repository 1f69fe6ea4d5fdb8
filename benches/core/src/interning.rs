//! What interning costs once a value exists.

use std::hint::black_box;
use std::time::Instant;

use ferrule_ir::{Context, Identifier, IntegerType, RankedTensorType};

use crate::{Outcome, record};

fn seconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64()
}

fn best_seconds(mut work: impl FnMut()) -> f64 {
    (0..9).map(|_| seconds(&mut work)).fold(f64::INFINITY, f64::min)
}

pub fn report() -> Outcome {
    let context = Context::new();
    context.append_registry(ferrule_dialects::registry());
    let mut names = Vec::new();
    for dialect in ["arith", "func", "math", "memref", "scf"] {
        let ops = context.load_available_dialect(dialect)?.map_or(&[][..], |dialect| dialect.ops());
        names.extend(ops.iter().map(|op| op.name()));
    }

    let hits = || {
        let element = IntegerType::i32(&context).into();
        for (step, name) in (0..2_000_000).zip(names.iter().cycle()) {
            black_box(RankedTensorType::new(&[step % 16, step % 7, 128], element, None).is_ok());
            black_box(Identifier::new(&context, name.as_str()).is_ok());
        }
    };
    let on_threads = |count| seconds(|| std::thread::scope(|scope| (0..count).for_each(|_| _ = scope.spawn(hits))));
    // A virtual machine's two processors may share one core for seconds at a time, so the rounds span more.
    let rounds: Vec<_> = (0..60).map(|_| [on_threads(1), on_threads(2)]).collect();
    let [one, two] = [0, 1].map(|side| rounds.iter().map(|round| round[side]).fold(f64::INFINITY, f64::min));
    record("Core: interning hits, two threads against one", 2.0 * one / two)?;

    let stored = best_seconds(|| {
        for _ in 0..20_000 {
            black_box(&names).iter().for_each(|name| _ = black_box(name.dialect()));
        }
    });
    let looked_up = best_seconds(|| {
        for _ in 0..20_000 {
            let look_up = |name: &Identifier<'_>| context.loaded_dialect(name.prefix()?);
            black_box(&names).iter().for_each(|name| _ = black_box(look_up(name)));
        }
    });
    record("Core: an identifier's dialect, against a lookup", looked_up / stored)
}
