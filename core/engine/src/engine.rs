//! Loaded code, and calls into it.
#![allow(unsafe_code)]

use std::ffi::c_void;
use std::sync::Arc;

use ferrule_ir::{Error, ErrorKind, Ir, OpId, Result};
use libloading::Library;

use crate::call::Packed;
use crate::program::Facts;
use crate::runtime::{self, Allocations};
use crate::{Loaded, Options, Program, Signature, SystemLlvm, Value, failure};

/// A compiled module. Its code lives as long as any clone, or any [`Function`] of it.
#[derive(Clone)]
pub struct Engine(Arc<Code>);

struct Code {
    facts: Facts,
    /// The packed wrapper of each of the functions, in order, and then the guard.
    loaded: Loaded,
    _libraries: Vec<Library>,
    object: Vec<u8>,
    flushes: bool,
}

/// A compiled function whose calls are checked against its signature. Any thread may call it.
#[derive(Clone)]
pub struct Function {
    code: Arc<Code>,
    name: String,
    address: usize,
    signature: Signature,
}

impl Code {
    fn find(&self, name: &str) -> Result<(usize, &Result<Signature, String>)> {
        let found = self.facts.functions.iter().zip(&self.loaded.addresses).find(|((known, _), _)| *known == name);
        found.map(|((_, signature), &address)| (address, signature)).ok_or_else(|| {
            let known: Vec<_> = self.facts.functions.keys().take(12).map(|it| format!("'{it}'")).collect();
            let known = if known.is_empty() { "none".to_owned() } else { known.join(", ") };
            Error::new(ErrorKind::InvalidArgument, format!("the module defines no function '{name}'; it has {known}"))
        })
    }

    /// # Safety
    /// `address` is one of the packed wrappers, and `arguments` is the list that it takes.
    unsafe fn run(&self, address: usize, arguments: *mut *mut c_void) -> Result<Allocations> {
        let guard = self.loaded.addresses[self.facts.functions.len()];
        // SAFETY: the guard was loaded with the wrapper, and the caller vouches for the rest.
        let outcome = unsafe { runtime::run(&self.facts, guard, address, arguments) };
        if self.flushes {
            runtime::flush();
        }
        outcome
    }

    fn run_each(&self, names: &[String]) -> Result<()> {
        // SAFETY: constructors and destructors take and give nothing.
        names.iter().try_for_each(|name| unsafe { self.run(self.find(name)?.0, std::ptr::null_mut()) }.map(drop))
    }
}

impl Drop for Code {
    fn drop(&mut self) {
        // There is nobody to tell of a failure.
        let _ = self.run_each(&self.facts.destructors);
    }
}

impl Engine {
    /// Lowers a copy of `module`, and compiles and loads that with the [`SystemLlvm`].
    pub fn new(ir: &mut Ir<'_>, module: OpId, options: &Options) -> Result<Self> {
        let llvm = SystemLlvm::get()?;
        Program::new(ir, module, options)?.compile(llvm)?.link(llvm)
    }

    pub(crate) fn start(
        facts: Facts,
        loaded: Loaded,
        libraries: Vec<Library>,
        object: Vec<u8>,
        flushes: bool,
    ) -> Result<Self> {
        if loaded.addresses.len() != facts.functions.len() + 1 {
            return Err(failure("LLVM did not give an address for each function"));
        }
        let code = Code { facts, loaded, _libraries: libraries, object, flushes };
        code.run_each(&code.facts.constructors).map(|()| Self(Arc::new(code)))
    }

    /// The function with this name.
    pub fn function(&self, name: &str) -> Result<Function> {
        let (address, signature) = self.0.find(name)?;
        let refuse =
            |cause| Error::new(ErrorKind::WrongKind, format!("'{name}' cannot be called from the host: {cause}"));
        Ok(Function {
            code: self.0.clone(),
            name: name.to_owned(),
            address,
            signature: signature.clone().map_err(refuse)?,
        })
    }

    /// The object file that it was loaded from.
    pub fn object(&self) -> &[u8] {
        &self.0.object
    }

    /// The address of the `void (void **)` that [`Self::call_packed`] calls. Called directly, a failed check traps.
    pub fn packed_address(&self, name: &str) -> Result<usize> {
        self.0.find(name).map(|found| found.0)
    }

    /// Calls a function with no look at its signature. The caller frees what it returns.
    ///
    /// # Safety
    /// `arguments` has a pointer to each parameter of the lowered function, and then one to room for its result.
    pub unsafe fn call_packed(&self, name: &str, arguments: *mut *mut c_void) -> Result<()> {
        // SAFETY: the caller vouches for the list.
        unsafe { self.0.run(self.0.find(name)?.0, arguments) }.map(drop)
    }
}

impl Function {
    /// Its name in the module.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What it takes and gives.
    pub fn signature(&self) -> &Signature {
        &self.signature
    }

    /// Runs it on this thread. A tensor is never written to, and each array that it gives owns its memory.
    pub fn call(&self, arguments: &[Value<'_>]) -> Result<Vec<Value<'static>>> {
        let mut packed = Packed::new(&self.name, &self.signature, arguments)?;
        // SAFETY: the arguments fit the signature, and the results are read once the function has returned.
        unsafe {
            let mut allocations = self.code.run(self.address, packed.pointers().as_mut_ptr())?;
            let results = packed.results(&mut allocations);
            runtime::release(&self.code.facts, allocations);
            results
        }
    }
}
