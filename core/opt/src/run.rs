//! `--run`: compiles what the passes left, and calls one function of it.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;
use ferrule_engine::{Engine, Options, Value};
use ferrule_ir::{Error, ErrorKind, Ir, OpId, Result};

#[derive(Args)]
pub struct Running {
    /// Compile the result of the passes, call the function ENTRY, and print what it returns
    #[arg(long, value_name = "ENTRY", conflicts_with_all = ["emit_bytecode", "mlir_to_llvmir"])]
    pub run: Option<String>,

    /// How much LLVM optimises, from 0 to 3
    #[arg(short = 'O', value_name = "LEVEL", default_value_t = 0, value_parser = clap::value_parser!(u32).range(0..=3))]
    optimization: u32,

    /// Shared libraries in which to look for symbols
    #[arg(long, value_name = "FILES", value_delimiter = ',', requires = "run")]
    shared_libs: Vec<PathBuf>,

    /// Do not check accesses and integer divisions
    #[arg(long, requires = "run")]
    unchecked: bool,

    /// Also write the object file
    #[arg(long, value_name = "FILE", requires = "run")]
    object_filename: Option<PathBuf>,
}

impl Running {
    pub fn call(&self, ir: &mut Ir<'_>, module: OpId, entry: &str, output: &mut impl Write) -> Result<()> {
        let mut options = Options::default();
        (options.optimization, options.checked, options.libraries) =
            (self.optimization, !self.unchecked, self.shared_libs.clone());
        // As with mlir-runner, what the code prints stays in the C library's buffer until the process ends.
        options.flushes = false;
        let engine = Engine::new(ir, module, &options)?;
        if let Some(path) = &self.object_filename {
            let mut file = crate::output::Output::open(path)?;
            file.write_all(engine.object()).and_then(|()| file.commit())?;
        }
        let function = engine.function(entry)?;
        if let Some(array) = function.signature().results.iter().find(|result| result.is_array()) {
            let message =
                format!("'{entry}' returns {array}, but only numbers can be printed: call printMemrefF32 or its like");
            return Err(Error::new(ErrorKind::Execution, message));
        }
        for result in function.call(&[])? {
            match result {
                Value::Bool(truth) => writeln!(output, "{}", u8::from(truth)),
                Value::Integer(integer) => writeln!(output, "{integer}"),
                Value::Float(real) => writeln!(output, "{}", scientific(real)),
                Value::Complex(real, imaginary) => writeln!(output, "({},{})", scientific(real), scientific(imaginary)),
                Value::Array(_) => Ok(()),
            }?;
        }
        Ok(())
    }
}

/// As C's `%e`.
fn scientific(number: f64) -> String {
    let text = format!("{number:.6e}").to_lowercase();
    match text.split_once('e').and_then(|(digits, exponent)| Some((digits, exponent.parse::<i32>().ok()?))) {
        Some((digits, exponent)) => format!("{digits}e{exponent:+03}"),
        None => text,
    }
}
