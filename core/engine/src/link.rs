//! Object code, and where each symbol that it needs comes from.
#![allow(unsafe_code)]

use std::any::Any;
use std::collections::BTreeMap;

use ferrule_ir::{Diagnostic, Error, ErrorKind, Result};
use foldhash::HashMap;
use libloading::Library;
use object::{Object as _, ObjectSymbol};

use crate::program::Facts;
use crate::{Engine, Program, failure, glue, runtime};

/// All that depends on which LLVM it is.
///
/// # Safety
/// The addresses from `load` must be of the code that `compile` was given, for as long as their owner lives.
pub unsafe trait Llvm {
    /// Optimises LLVM IR for this processor, and gives an object file of position-independent code.
    fn compile(&self, text: &str, optimization: u32) -> Result<Vec<u8>>;

    /// Loads an object file, with an address for each symbol that it needs.
    fn load(&self, object: &[u8], imports: &[(&str, usize)], exports: &[&str]) -> Result<Loaded>;
}

/// Code in memory.
pub struct Loaded {
    /// That of each export, in order.
    pub addresses: Vec<usize>,
    /// Keeps the code there.
    pub owner: Box<dyn Any + Send + Sync>,
}

/// A compiled module that is not loaded yet.
pub struct Object {
    bytes: Vec<u8>,
    facts: Facts,
    flushes: bool,
    /// Each symbol that it needs, and its address if that is known.
    imports: BTreeMap<String, Option<usize>>,
    declarations: HashMap<String, Diagnostic>,
    libraries: Vec<Library>,
}

/// What code may call without naming a library, beyond what the process has loaded.
const SYSTEM_LIBRARIES: &[&str] =
    if cfg!(target_os = "linux") { &["libc.so.6", "libm.so.6", "libgcc_s.so.1", "libatomic.so.1"] } else { &[] };

/// Programs for MLIR name its runtime libraries where an installation of it would have them. The built-in one stands in.
fn is_absent_runtime(path: &std::path::Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"libmlir_")) && !path.exists()
}

fn find(library: &Library, name: &str) -> Option<usize> {
    // SAFETY: only the address is taken.
    unsafe { library.get::<*const ()>(name.as_bytes()) }.ok().map(|symbol| *symbol as usize).filter(|&it| it != 0)
}

fn find_in_process(name: &str) -> Option<usize> {
    static PROCESS: std::sync::LazyLock<Vec<Library>> = std::sync::LazyLock::new(|| {
        #[cfg(unix)]
        let program = Some(libloading::os::unix::Library::this().into());
        #[cfg(not(unix))]
        let program = None;
        // SAFETY: these are the system's own.
        program
            .into_iter()
            .chain(SYSTEM_LIBRARIES.iter().filter_map(|name| unsafe { Library::new(name) }.ok()))
            .collect()
    });
    PROCESS.iter().find_map(|library| find(library, name))
}

impl Program {
    /// Compiles it, and looks for the symbols that it needs.
    pub fn compile(self, llvm: &dyn Llvm) -> Result<Object> {
        crate::require_supported_system()?;
        let Self { text, options, facts, declarations } = self;
        let open = |path: &std::path::PathBuf| {
            // SAFETY: whoever names a library vouches for it.
            unsafe { Library::new(path) }
                .map_err(|error| failure(format!("cannot load the library '{}': {error}", path.display())))
        };
        let libraries =
            options.libraries.iter().filter(|it| !is_absent_runtime(it)).map(open).collect::<Result<Vec<_>>>()?;
        let bytes = llvm.compile(&text, options.optimization)?;
        let file = object::File::parse(&*bytes)
            .map_err(|error| failure(format!("cannot read LLVM's object file: {error}")))?;
        let prefix = if file.format() == object::BinaryFormat::MachO { "_" } else { "" };
        let mut imports = BTreeMap::new();
        for symbol in file.symbols().filter(ObjectSymbol::is_undefined) {
            let name = symbol.name().ok().and_then(|it| it.strip_prefix(prefix));
            let Some(name) = name.filter(|it| !matches!(*it, "" | "_GLOBAL_OFFSET_TABLE_")) else { continue };
            let address = runtime::intercepted(name)
                .or_else(|| libraries.iter().find_map(|library| find(library, name)))
                .or_else(|| runtime::built_in(name))
                .or_else(|| find_in_process(name));
            imports.insert(name.to_owned(), address.or(symbol.is_weak().then_some(0)));
        }
        Ok(Object { bytes, facts, flushes: options.flushes, imports, declarations, libraries })
    }
}

impl Object {
    /// The object file.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Gives a symbol an address, in place of any that was found.
    ///
    /// # Safety
    /// What is there must be what the module declares, for as long as its code can run.
    pub unsafe fn define(&mut self, name: &str, address: usize) {
        if let Some(import) = self.imports.get_mut(name) {
            *import = Some(address);
        }
    }

    /// The symbols that it needs and that have no address.
    pub fn missing(&self) -> impl Iterator<Item = &str> {
        self.imports.iter().filter(|it| it.1.is_none()).map(|it| it.0.as_str())
    }

    /// Fails if one of the missing symbols is not `excused`.
    pub fn require_symbols(&self, excused: impl Fn(&str) -> bool) -> Result<()> {
        let error = |name: &str| match self.declarations.get(name) {
            Some(declaration) => Error::from_diagnostic(ErrorKind::Execution, declaration.clone()),
            None => failure(format!("the symbol '{name}', which LLVM's code needs, is defined nowhere")),
        };
        self.missing().filter(|name| !excused(name)).map(error).reduce(Error::and).map_or(Ok(()), Err)
    }

    /// Loads it, and runs the module's constructors.
    pub fn link(self, llvm: &dyn Llvm) -> Result<Engine> {
        self.require_symbols(|_| false)?;
        let imports: Vec<_> =
            self.imports.iter().map(|(name, address)| (name.as_str(), address.unwrap_or(0))).collect();
        let wrappers: Vec<_> = self.facts.functions.keys().map(|name| format!("{}{name}", glue::PACKED)).collect();
        let exports: Vec<_> = wrappers.iter().map(String::as_str).chain([glue::GUARD]).collect();
        let loaded = llvm.load(&self.bytes, &imports, &exports)?;
        let flushes =
            self.flushes && imports.iter().any(|import| runtime::may_print(import.0) || !self.libraries.is_empty());
        Engine::start(self.facts, loaded, self.libraries, self.bytes, flushes)
    }
}
