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

fn op_names(context: &Context) -> Outcome<Vec<Identifier<'_>>> {
    context.append_registry(ferrule_dialects::registry());
    let mut names = Vec::new();
    for dialect in ["arith", "func", "math", "memref", "scf"] {
        let ops = context.load_available_dialect(dialect)?.map_or(&[][..], |dialect| dialect.ops());
        names.extend(ops.iter().map(|op| op.name()));
    }
    Ok(names)
}

fn hits(context: &Context, names: &[Identifier<'_>]) {
    let element = IntegerType::i32(context).into();
    for (step, name) in (0..2_000_000).zip(names.iter().cycle()) {
        black_box(RankedTensorType::new(&[step % 16, step % 7, 128], element, None).is_ok());
        black_box(Identifier::new(context, name.as_str()).is_ok());
    }
}

fn on_threads(each: &[(&Context, &[Identifier<'_>])]) -> f64 {
    seconds(|| {
        std::thread::scope(|scope| each.iter().for_each(|&(on, names)| _ = scope.spawn(move || hits(on, names))))
    })
}

pub fn report() -> Outcome {
    let (context, other) = (Context::new(), Context::new());
    let (names, other_names) = (op_names(&context)?, op_names(&other)?);
    let (shared, apart) = ((&context, &names[..]), (&other, &other_names[..]));
    // A virtual machine's two processors may share one core for seconds at a time, so the rounds span more.
    let rounds: Vec<_> =
        (0..60).map(|_| [&[shared][..], &[shared, shared], &[shared, apart]].map(on_threads)).collect();
    let [one, two, ceiling] =
        [0, 1, 2].map(|side| rounds.iter().map(|round| round[side]).fold(f64::INFINITY, f64::min));
    record("Core: interning hits, two threads against one", 2.0 * one / two)?;
    record("Core: the same with a context for each thread", 2.0 * one / ceiling)?;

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
