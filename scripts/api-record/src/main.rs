//! Writes each core crate's `api.record` from rustdoc's JSON, or with `--check` tells whether they are fresh.
//!
//! A record only gains promises: a change that would take one away is refused. `--restart` starts
//! new records. `make generate-rust` and `make lint-rust` run this from the root of the repository.

mod listing;
mod record;

use std::error::Error;
use std::fs;
use std::ops::RangeInclusive;
use std::path::Path;
use std::process::ExitCode;

const CRATES: [&str; 3] = ["ir", "dialects", "opt"];
const NOTICE: &str = "// The public API, as `make generate-rust` records it. Do not edit.";

/// The versions of rustdoc's JSON that `public-api` reads. Widen it when that crate is updated.
const FORMATS: RangeInclusive<u32> = 57..=59;
const REMEDY: &str = "use Rust 1.95, as in `RUSTUP_TOOLCHAIN=1.95.0 make lint-rust`";

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Extend,
    Check,
    Restart,
}

fn format_version(json: &str) -> Option<u32> {
    let (_, rest) = json.rsplit_once("\"format_version\":")?;
    rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

fn run(docs: &Path, mode: Mode) -> Result<(), Box<dyn Error>> {
    let read = |path: &Path| fs::read_to_string(path).map_err(|error| format!("{}: {error}", path.display()));
    for folder in CRATES {
        let name = format!("ferrule_{folder}");
        let json = docs.join(format!("{name}.json"));
        let format = format_version(&read(&json)?).ok_or("rustdoc's JSON has no format version")?;
        if !FORMATS.contains(&format) {
            let cause = format!("this rustdoc writes JSON of format {format}, not of {FORMATS:?}: {REMEDY}");
            // Another compiler is no fault of the code, so it does not fail the tests.
            if mode == Mode::Check {
                eprintln!("warning: the Rust API was NOT checked, because {cause}");
                return Ok(());
            }
            return Err(cause.into());
        }
        let api = public_api::Builder::from_rustdoc_json(json).omit_blanket_impls(true).build()?;
        let current = format!("{NOTICE}\n{}\n", listing::lines(&api, &name).join("\n"));

        let path = Path::new("core").join(folder).join("api.record");
        let recorded = if mode == Mode::Restart { String::new() } else { read(&path)? };
        let broken = record::breaks(&recorded, &current).join("\n  ");
        if !broken.is_empty() {
            return Err(
                format!("{} promises these, which are gone or have changed:\n  {broken}", path.display()).into()
            );
        }
        if recorded != current {
            if mode == Mode::Check {
                return Err(format!("{} is out of date: run `make generate-rust`", path.display()).into());
            }
            fs::write(path, current)?;
        }
    }
    Ok(())
}

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let outcome = match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [docs] => run(docs.as_ref(), Mode::Extend),
        [docs, "--check"] => run(docs.as_ref(), Mode::Check),
        [docs, "--restart"] => run(docs.as_ref(), Mode::Restart),
        _ => Err("usage: ferrule-api-record JSON_FOLDER [--check | --restart]".into()),
    };
    outcome.inspect_err(|error| eprintln!("error: {error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
