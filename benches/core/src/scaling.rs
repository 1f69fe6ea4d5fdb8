//! How time and peak memory grow with ten times the ops.

use std::fmt::Write;
use std::time::Instant;

use clap::ValueEnum;
use ferrule_ir::pass::{PassManager, Pipeline};
use ferrule_ir::text::{ParseOptions, PrintOptions, Source};
use ferrule_ir::{Context, Ir};

use crate::{Outcome, in_child, peak_memory};

const PHASES: [&str; 5] = ["read", "verify", "print", "canonicalize", "cse"];
const ROUNDS: usize = 11;

#[derive(Clone, Copy, ValueEnum)]
pub enum Shape {
    Functions,
    LongBlock,
    Blocks,
    Uses,
    Types,
}

impl Shape {
    /// About `ops` ops, of which the passes can remove some but not most.
    fn text(self, ops: usize) -> Outcome<String> {
        const START: &str = "(%v0: i32, %y: i32, %c: i1) -> i32 {";
        let mut text = String::new();
        let steps = ops / 5;
        if !matches!(self, Self::Functions) {
            writeln!(text, "func.func @f{START}")?;
        }
        for (from, to) in (0..steps).zip(1..) {
            match self {
                Self::Functions => writeln!(
                    text,
                    "func.func @f{to}{START}\n%k = arith.constant 0 : i32\n%a = arith.addi %v0, %k : i32\n\
                     %b = arith.muli %a, %y : i32\nreturn %b : i32\n}}"
                ),
                Self::LongBlock => writeln!(
                    text,
                    "%k{to} = arith.constant {to} : i32\n%a{to} = arith.muli %v{from}, %k{to} : i32\n\
                     %b{to} = arith.muli %v{from}, %k{to} : i32\n%d{to} = arith.divui %a{to}, %v{from} : i32\n\
                     %v{to} = arith.remui %d{to}, %b{to} : i32"
                ),
                Self::Blocks => writeln!(
                    text,
                    "%a{to} = arith.muli %v{from}, %v{from} : i32\n%p{to} = arith.cmpi ult, %a{to}, %v{from} : i32\n\
                     cf.cond_br %p{to}, ^side{to}, ^join{to}(%a{to} : i32)\n^side{to}:\n\
                     %b{to} = arith.remui %a{to}, %v{from} : i32\ncf.br ^join{to}(%b{to} : i32)\n^join{to}(%v{to}: i32):"
                ),
                Self::Uses => writeln!(
                    text,
                    "%a{to} = arith.muli %v{from}, %y : i32\n%b{to} = arith.divui %a{to}, %y : i32\n\
                     %d{to} = arith.addi %y, %y : i32\n%e{to} = arith.remui %b{to}, %y : i32\n\
                     %v{to} = arith.xori %e{to}, %d{to} : i32"
                ),
                Self::Types => (5 * from..5 * to)
                    .try_for_each(|size| writeln!(text, "%t{size} = \"t.source\"() : () -> tensor<{size}xf32>")),
            }?;
        }
        match self {
            Self::Functions => {}
            Self::Types => text.push_str("return %y : i32\n}"),
            _ => writeln!(text, "return %v{steps} : i32\n}}")?,
        }
        Ok(text)
    }
}

/// Prints the seconds that each phase takes, and the peak memory after it.
pub fn run(shape: Shape, ops: usize) -> Outcome {
    let (context, text) = (Context::new(), shape.text(ops)?);
    context.set_allow_unregistered_dialects(true);
    context.append_registry(ferrule_dialects::registry());
    let mut ir = Ir::new(&context);
    let mut start = Instant::now();
    let mut finish_phase = || -> Outcome {
        println!("{} {}", start.elapsed().as_secs_f64(), peak_memory()?);
        start = Instant::now();
        Ok(())
    };
    let top = ir.parse(Source::new("in.mlir", &text), ParseOptions::default().verify(false))?;
    finish_phase()?;
    ir.op(top)?.verify()?;
    finish_phase()?;
    let mut options = PrintOptions::default();
    options.assume_verified = true;
    ir.op(top)?.print(&options, &mut std::io::sink())?;
    finish_phase()?;
    for pass in &PHASES[3..] {
        let pipeline = Pipeline::parse(&format!("builtin.module({pass})"), &ferrule_dialects::passes())?;
        let mut manager = PassManager::new(pipeline);
        manager.verify_each = false;
        manager.run(&mut ir, top)?;
        finish_phase()?;
    }
    Ok(())
}

pub fn report(shapes: &[Shape]) -> Outcome {
    println!("{:12}{}", "time/memory", PHASES.map(|phase| format!("{phase:>14}")).concat());
    for shape in if shapes.is_empty() { Shape::value_variants() } else { shapes } {
        let name = shape.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default();
        let mut best = [[f64::INFINITY; 2 * PHASES.len()]; 2];
        for _ in 0..ROUNDS {
            for (best, ops) in best.iter_mut().zip(["100000", "1000000"]) {
                best.iter_mut()
                    .zip(in_child(&["scaling-run", &name, ops])?)
                    .for_each(|(best, new)| *best = best.min(new));
            }
        }
        let growth = |index: usize| best[1][index] / best[0][index];
        let cells = (0..PHASES.len()).map(|phase| format!("{:9.1}/{:4.1}", growth(2 * phase), growth(2 * phase + 1)));
        println!("{name:12}{}", cells.collect::<String>());
    }
    Ok(())
}
