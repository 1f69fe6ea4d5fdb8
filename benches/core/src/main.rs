//! Benchmarks of the core. Each figure is a ratio between two measurements of the same run.

mod interning;
mod resource;
mod scaling;

use std::io::Write;
use std::process::Command;

use clap::Parser;

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

#[derive(Parser)]
enum Benchmark {
    /// Interning on two threads against one, and an identifier's dialect against a lookup
    Interning,
    /// Time and peak memory at 1,000,000 ops against 100,000
    Scaling { shapes: Vec<scaling::Shape> },
    /// Peak memory against the size of a 1 GB resource that is read and written as bytecode
    Resource,
    #[command(hide = true)]
    ScalingRun { shape: scaling::Shape, ops: usize },
    #[command(hide = true)]
    ResourceRun { file: std::path::PathBuf },
}

fn main() -> Outcome {
    match Benchmark::parse() {
        Benchmark::Interning => interning::report(),
        Benchmark::Scaling { shapes } => scaling::report(&shapes),
        Benchmark::Resource => resource::report(),
        Benchmark::ScalingRun { shape, ops } => scaling::run(shape, ops),
        Benchmark::ResourceRun { file } => resource::run(&file),
    }
}

/// Prints a ratio, and adds it to the rows that the chart is drawn from.
fn record(name: &str, ratio: f64) -> Outcome {
    println!("{name:52}{ratio:7.2}x");
    if let Some(rows) = std::env::var_os("FERRULE_BENCH_ROWS") {
        writeln!(std::fs::File::options().create(true).append(true).open(rows)?, "{name}\t{ratio}")?;
    }
    Ok(())
}

/// The numbers that a new process of this program prints. Peak memory is only known for a process.
fn in_child(arguments: &[&str]) -> Outcome<Vec<f64>> {
    let output = Command::new(std::env::current_exe()?).args(arguments).output()?;
    if !output.status.success() {
        return Err(String::from_utf8(output.stderr)?.into());
    }
    Ok(String::from_utf8(output.stdout)?.split_whitespace().map(str::parse).collect::<Result<_, _>>()?)
}

/// The most memory that this process has held, in bytes.
fn peak_memory() -> Outcome<f64> {
    let status = std::fs::read_to_string("/proc/self/status")?;
    let kilobytes = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
    Ok(kilobytes.ok_or("the system does not report peak memory")?.trim().parse::<f64>()? * 1024.0)
}
