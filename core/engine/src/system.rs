//! The system's `libLLVM`, through its C API.
#![allow(unsafe_code)]

use std::ffi::{CStr, CString, OsString, c_char, c_int, c_uint, c_void};
use std::ptr::null_mut;
use std::sync::LazyLock;

use ferrule_ir::Result;
use libloading::Library;

use crate::{Llvm, Loaded, failure};

/// The versions that are looked for. The oldest is the first that reads all that Ferrule writes.
const VERSIONS: std::ops::RangeInclusive<u32> = 20..=26;
const ADVICE: &str =
    "install LLVM 22 (Debian's libllvm22, Homebrew's llvm), or set FERRULE_LLVM to the path of its shared library";
const TARGET: &str = if cfg!(target_arch = "aarch64") { "AArch64" } else { "X86" };

type Ref = *mut c_void;
type Text = *mut c_char;

#[repr(C)]
struct Symbol {
    name: Ref,
    address: u64,
    flags: [u8; 2],
}

macro_rules! api {
    ($($name:ident($($input:ty),*) $(-> $output:ty)?;)*) => {
        #[allow(non_snake_case)]
        struct Api {
            $($name: unsafe extern "C" fn($($input),*) $(-> $output)?,)*
        }

        impl Api {
            /// # Safety
            /// The library is LLVM, and is never unloaded.
            unsafe fn of(library: &Library) -> Result<Self, libloading::Error> {
                // SAFETY: each has the type that LLVM's headers give it.
                Ok(Self { $($name: unsafe { *library.get(concat!("LLVM", stringify!($name)).as_bytes())? },)* })
            }
        }
    };
}

api! {
    DisposeMessage(Text);
    GetErrorMessage(Ref) -> Text;
    DisposeErrorMessage(Text);
    ContextCreate() -> Ref;
    ContextDispose(Ref);
    ContextSetDiagnosticHandler(Ref, unsafe extern "C" fn(Ref, Ref), Ref);
    GetDiagInfoSeverity(Ref) -> c_int;
    GetDiagInfoDescription(Ref) -> Text;
    CreateMemoryBufferWithMemoryRangeCopy(*const u8, usize, *const c_char) -> Ref;
    GetBufferStart(Ref) -> *const u8;
    GetBufferSize(Ref) -> usize;
    DisposeMemoryBuffer(Ref);
    ParseIRInContext(Ref, Ref, *mut Ref, *mut Text) -> c_int;
    VerifyModule(Ref, c_int, *mut Text) -> c_int;
    SetTarget(Ref, *const c_char);
    SetModuleDataLayout(Ref, Ref);
    GetDefaultTargetTriple() -> Text;
    GetHostCPUName() -> Text;
    GetHostCPUFeatures() -> Text;
    GetTargetFromTriple(*const c_char, *mut Ref, *mut Text) -> c_int;
    CreateTargetMachine(Ref, *const c_char, *const c_char, *const c_char, c_uint, c_int, c_int) -> Ref;
    DisposeTargetMachine(Ref);
    CreateTargetDataLayout(Ref) -> Ref;
    CopyStringRepOfTargetData(Ref) -> Text;
    DisposeTargetData(Ref);
    CreatePassBuilderOptions() -> Ref;
    PassBuilderOptionsSetSLPVectorization(Ref, c_int);
    DisposePassBuilderOptions(Ref);
    RunPasses(Ref, *const c_char, Ref, Ref) -> Ref;
    TargetMachineEmitToMemoryBuffer(Ref, Ref, c_int, *mut Text, *mut Ref) -> c_int;
    OrcCreateLLJIT(*mut Ref, Ref) -> Ref;
    OrcDisposeLLJIT(Ref) -> Ref;
    OrcLLJITGetMainJITDylib(Ref) -> Ref;
    OrcLLJITMangleAndIntern(Ref, *const c_char) -> Ref;
    OrcAbsoluteSymbols(*mut Symbol, usize) -> Ref;
    OrcJITDylibDefine(Ref, Ref) -> Ref;
    OrcLLJITAddObjectFile(Ref, Ref, Ref) -> Ref;
    OrcLLJITLookup(Ref, *mut u64, *const c_char) -> Ref;
}

const RETURN_STATUS: c_int = 2;
const POSITION_INDEPENDENT: c_int = 2;
const DEFAULT_CODE_MODEL: c_int = 0;
const OBJECT_FILE: c_int = 1;
const SEVERITY_ERROR: c_int = 0;
const EXPORTED: u8 = 1;

/// The LLVM that `FERRULE_LLVM` names, or else the newest on the loader's path. It is loaded once.
pub struct SystemLlvm {
    api: Api,
    _library: Library,
}

/// An object of LLVM's, and the function that disposes of it.
struct Owned(Ref, unsafe extern "C" fn(Ref));

impl Drop for Owned {
    fn drop(&mut self) {
        // SAFETY: each is made with the function for its kind.
        unsafe { (self.1)(self.0) }
    }
}

struct Jit(Ref, &'static SystemLlvm);

// SAFETY: an LLJIT may be used and disposed of on any thread.
unsafe impl Send for Jit {}
// SAFETY: as above.
unsafe impl Sync for Jit {}

impl Drop for Jit {
    fn drop(&mut self) {
        // SAFETY: nothing can call its code any more.
        let _ = unsafe { self.1.check((self.1.api.OrcDisposeLLJIT)(self.0)) };
    }
}

/// Where LLVM may be, the newest first.
fn candidates() -> Vec<String> {
    let versions = VERSIONS.rev();
    if cfg!(target_os = "macos") {
        // Only whole paths: for a bare name, this system's loader would also look in the current folder.
        let homebrew = if cfg!(target_arch = "aarch64") { "/opt/homebrew/opt" } else { "/usr/local/opt" };
        let numbered =
            versions.flat_map(|it| [format!("{homebrew}/llvm@{it}"), format!("/opt/local/libexec/llvm-{it}")]);
        numbered.chain([format!("{homebrew}/llvm")]).map(|folder| folder + "/lib/libLLVM.dylib").collect()
    } else {
        let numbered = versions.flat_map(|it| [format!("libLLVM.so.{it}.1"), format!("libLLVM-{it}.so")]);
        numbered.chain(["libLLVM.so".to_owned()]).collect()
    }
}

fn c_string(text: &str) -> Result<CString> {
    CString::new(text).map_err(|_| failure(format!("the symbol {text:?} has a zero byte in its name")))
}

impl SystemLlvm {
    /// Finds it. If there is none, or it is too old, the error says what to install.
    pub fn get() -> Result<&'static Self> {
        static FOUND: LazyLock<Result<SystemLlvm, String>> = LazyLock::new(SystemLlvm::find);
        crate::require_supported_system()?;
        FOUND.as_ref().map_err(|cause| failure(format!("running code needs LLVM, but {cause}: {ADVICE}")))
    }

    fn find() -> Result<Self, String> {
        let open = |name: OsString| {
            // SAFETY: loading LLVM runs only its own initialisers, and whoever sets the variable vouches for the file.
            unsafe { Library::new(&name) }.map(|library| (name.to_string_lossy().into_owned(), library))
        };
        let (name, library) = match std::env::var_os("FERRULE_LLVM").filter(|it| !it.is_empty()) {
            Some(name) => open(name).map_err(|error| format!("FERRULE_LLVM cannot be loaded ({error})"))?,
            None => candidates().into_iter().find_map(|name| open(name.into()).ok()).ok_or("no libLLVM was found")?,
        };
        let (mut version, oldest) = ([0 as c_uint; 3], VERSIONS.start());
        // SAFETY: each function has the type that LLVM's headers give it, and the library is kept for good.
        unsafe {
            if let Ok(get) =
                library.get::<unsafe extern "C" fn(*mut c_uint, *mut c_uint, *mut c_uint)>(b"LLVMGetVersion")
            {
                get(&mut version[0], &mut version[1], &mut version[2]);
            }
            if version[0] < *oldest {
                return Err(format!("'{name}' is not LLVM {oldest} or later"));
            }
            let lacks = |error| format!("'{name}' lacks a function ({error})");
            for part in ["TargetInfo", "Target", "TargetMC", "AsmPrinter", "AsmParser"] {
                library
                    .get::<unsafe extern "C" fn()>(format!("LLVMInitialize{TARGET}{part}").as_bytes())
                    .map_err(lacks)?();
            }
            Ok(Self { api: Api::of(&library).map_err(lacks)?, _library: library })
        }
    }

    /// # Safety
    /// `text` is null, or a message of LLVM's that the caller owns.
    unsafe fn take(&self, text: Text) -> CString {
        // SAFETY: the caller vouches for it.
        unsafe {
            let owned = if text.is_null() { CString::default() } else { CStr::from_ptr(text).to_owned() };
            (self.api.DisposeMessage)(text);
            owned
        }
    }

    /// # Safety
    /// `error` is null, or an error of LLVM's that the caller owns.
    unsafe fn check(&self, error: Ref) -> Result<()> {
        if error.is_null() {
            return Ok(());
        }
        // SAFETY: the caller vouches for it.
        unsafe {
            let text = (self.api.GetErrorMessage)(error);
            let failure = failure(format!("LLVM failed: {}", CStr::from_ptr(text).to_string_lossy()));
            (self.api.DisposeErrorMessage)(text);
            Err(failure)
        }
    }

    /// Runs a step that gives a status and may set a message.
    ///
    /// # Safety
    /// The step leaves the message null, or sets it to one that the caller owns.
    unsafe fn attempt(&self, what: &str, step: impl FnOnce(*mut Text) -> c_int) -> Result<()> {
        let mut message = null_mut();
        let status = step(&mut message);
        // SAFETY: the caller vouches for it.
        let message = unsafe { self.take(message) };
        if status == 0 {
            Ok(())
        } else {
            Err(failure(format!("LLVM cannot {what}: {}", message.to_string_lossy().trim_end())))
        }
    }
}

/// Without a handler, LLVM ends the process at an error, such as one in inline assembly.
unsafe extern "C" fn note_error(diagnostic: Ref, errors: Ref) {
    let Ok(llvm) = SystemLlvm::get() else { return };
    // SAFETY: LLVM passes a diagnostic, and the list that `compile` gave it.
    unsafe {
        if (llvm.api.GetDiagInfoSeverity)(diagnostic) == SEVERITY_ERROR {
            (*errors.cast::<Vec<CString>>()).push(llvm.take((llvm.api.GetDiagInfoDescription)(diagnostic)));
        }
    }
}

// SAFETY: the addresses are the LLJIT's, which is their owner.
unsafe impl Llvm for SystemLlvm {
    fn compile(&self, text: &str, optimization: u32) -> Result<Vec<u8>> {
        let (api, mut errors) = (&self.api, Vec::<CString>::new());
        // SAFETY: these are the calls that LLVM documents, on objects that live to the end of the block.
        // The parser takes its buffer, and the context owns the module.
        unsafe {
            let [triple, cpu, features] =
                [api.GetDefaultTargetTriple, api.GetHostCPUName, api.GetHostCPUFeatures].map(|get| self.take(get()));
            let (mut target, mut module, mut object) = (null_mut(), null_mut(), null_mut());
            self.attempt("make code for this machine", |it| {
                (api.GetTargetFromTriple)(triple.as_ptr(), &mut target, it)
            })?;
            let machine = (api.CreateTargetMachine)(
                target,
                triple.as_ptr(),
                cpu.as_ptr(),
                features.as_ptr(),
                optimization,
                POSITION_INDEPENDENT,
                DEFAULT_CODE_MODEL,
            );
            let machine = Owned(machine, api.DisposeTargetMachine);
            let layout = Owned((api.CreateTargetDataLayout)(machine.0), api.DisposeTargetData);
            let context = Owned((api.ContextCreate)(), api.ContextDispose);
            (api.ContextSetDiagnosticHandler)(context.0, note_error, (&raw mut errors).cast());

            // The parser takes the alignments that the text leaves out from the layout.
            let text =
                format!("target datalayout = {:?}\n{text}", self.take((api.CopyStringRepOfTargetData)(layout.0)));
            let source = (api.CreateMemoryBufferWithMemoryRangeCopy)(text.as_ptr(), text.len(), c"module".as_ptr());
            self.attempt("read the module", |it| (api.ParseIRInContext)(context.0, source, &mut module, it))?;
            (api.SetTarget)(module, triple.as_ptr());
            (api.SetModuleDataLayout)(module, layout.0);
            self.attempt("verify the module", |it| (api.VerifyModule)(module, RETURN_STATUS, it))?;

            let tuning = Owned((api.CreatePassBuilderOptions)(), api.DisposePassBuilderOptions);
            (api.PassBuilderOptionsSetSLPVectorization)(tuning.0, (optimization > 1).into());
            self.check((api.RunPasses)(
                module,
                c_string(&format!("default<O{optimization}>"))?.as_ptr(),
                machine.0,
                tuning.0,
            ))?;
            self.attempt("compile the module", |it| {
                (api.TargetMachineEmitToMemoryBuffer)(machine.0, module, OBJECT_FILE, it, &mut object)
            })?;
            let object = Owned(object, api.DisposeMemoryBuffer);
            match errors.first() {
                Some(error) => Err(failure(format!("LLVM cannot compile the module: {}", error.to_string_lossy()))),
                None => {
                    Ok(std::slice::from_raw_parts((api.GetBufferStart)(object.0), (api.GetBufferSize)(object.0))
                        .to_vec())
                }
            }
        }
    }

    fn load(&self, object: &[u8], imports: &[(&str, usize)], exports: &[&str]) -> Result<Loaded> {
        let (api, mut jit) = (&self.api, null_mut());
        let names = imports.iter().map(|import| c_string(import.0)).collect::<Result<Vec<_>>>()?;
        // SAFETY: these are the calls that LLVM documents. The LLJIT takes the names, the symbols and the buffer.
        unsafe {
            self.check((api.OrcCreateLLJIT)(&mut jit, null_mut()))?;
            let (owner, library) = (Jit(jit, Self::get()?), (api.OrcLLJITGetMainJITDylib)(jit));
            let symbol = |(name, import): (&CString, &(&str, usize))| Symbol {
                name: (api.OrcLLJITMangleAndIntern)(jit, name.as_ptr()),
                address: import.1 as u64,
                flags: [EXPORTED, 0],
            };
            let mut symbols: Vec<_> = names.iter().zip(imports).map(symbol).collect();
            self.check((api.OrcJITDylibDefine)(
                library,
                (api.OrcAbsoluteSymbols)(symbols.as_mut_ptr(), symbols.len()),
            ))?;
            let buffer = (api.CreateMemoryBufferWithMemoryRangeCopy)(object.as_ptr(), object.len(), c"module".as_ptr());
            self.check((api.OrcLLJITAddObjectFile)(jit, library, buffer))?;
            let look_up = |name: &&str| {
                let mut address = 0;
                self.check((api.OrcLLJITLookup)(jit, &mut address, c_string(name)?.as_ptr())).map(|()| address as usize)
            };
            Ok(Loaded { addresses: exports.iter().map(look_up).collect::<Result<_>>()?, owner: Box::new(owner) })
        }
    }
}
