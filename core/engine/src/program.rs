//! From a module to LLVM IR with all that the host needs to call it.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use ferrule_dialects::llvm::{lower_loops_to_llvm, lower_to_loops, to_llvm_ir};
use ferrule_dialects::ops::{builtin, func, llvm};
use ferrule_ir::analysis::Visibility;
use ferrule_ir::{
    ArrayAttr, Attribute, Diagnostic, Error, ErrorKind, FunctionType, IntegerAttr, Ir, Mapping, Op, OpId, Result,
    ShapedType, SymbolRefAttr, Type,
};
use foldhash::HashMap;

use crate::glue::{self, Lowered};
use crate::guards::{Guards, unprotect_written_constants};
use crate::signature::may_be_written;
use crate::{Parameter, Signature, Value, failure};

/// A function of the host that the IR declares. Arrays among its arguments live until it returns.
pub type HostFunction = Arc<dyn Fn(&[Value<'_>]) -> Result<Vec<Value<'static>>> + Send + Sync>;

/// How a module is compiled.
#[derive(Clone)]
#[non_exhaustive]
pub struct Options {
    /// From 0 to 3. The default is 2.
    pub optimization: u32,
    /// Whether accesses, integer divisions and the stack are checked in what the engine lowers. It is on by default.
    pub checked: bool,
    /// Shared libraries in which to look for symbols first.
    pub libraries: Vec<PathBuf>,
    /// The bodies of functions that the module only declares.
    pub functions: BTreeMap<String, HostFunction>,
    /// Whether a call ends by flushing what it printed. It is on by default.
    pub flushes: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { optimization: 2, checked: true, libraries: Vec::new(), functions: BTreeMap::new(), flushes: true }
    }
}

/// A module as LLVM IR. It borrows nothing, so it can be compiled while the IR is used for other things.
pub struct Program {
    pub(crate) text: String,
    pub(crate) options: Options,
    pub(crate) facts: Facts,
    /// Where each function or global without a body is declared.
    pub(crate) declarations: HashMap<String, Diagnostic>,
}

/// What is needed while the code runs.
#[derive(Default)]
pub(crate) struct Facts {
    /// Each function that has a packed wrapper, with its signature or the reason why a host cannot call it.
    pub functions: BTreeMap<String, Result<Signature, String>>,
    pub hosted: Vec<(String, Signature, HostFunction)>,
    pub guards: Guards,
    /// Whether only the code itself can keep or free what it allocates.
    pub is_closed: bool,
    pub constructors: Vec<String>,
    pub destructors: Vec<String>,
}

impl Program {
    /// Lowers a copy of `module`, which stays as it is.
    pub fn new(ir: &mut Ir<'_>, module: OpId, options: &Options) -> Result<Self> {
        if options.optimization > 3 {
            let message = format!("the optimisation level must be from 0 to 3, not {}", options.optimization);
            return Err(Error::new(ErrorKind::InvalidArgument, message));
        }
        builtin::ModuleOp::cast(ir.op(module)?)?.verify()?;
        let copy = ir.clone_op(module, &mut Mapping::new())?;
        let program = Self::lower(ir, copy, options);
        ir.erase_op(copy).and(program)
    }

    fn lower<'c>(ir: &mut Ir<'c>, module: OpId, options: &Options) -> Result<Self> {
        let mut facts = Facts::default();
        if let Some(op) = members(ir, module)?.find(|&op| name_of(op).starts_with(glue::RESERVED)) {
            return Err(
                op.error(format_args!("has a name that starts with '{}', which the engine needs", glue::RESERVED))
            );
        }
        let written: HashMap<_, _> =
            members(ir, module)?.filter_map(|op| Some((name_of(op), builtin_type(op)?))).collect();
        lower_to_loops(ir, module)?;
        let mut signatures: HashMap<_, _> = members(ir, module)?
            .filter_map(|op| Some((name_of(op), signature(op, *written.get(name_of(op))?))))
            .collect();
        facts.is_closed = is_closed(ir.op(module)?, options);
        let hosted: Vec<_> =
            members(ir, module)?.filter(|&op| options.functions.contains_key(name_of(op))).map(Op::id).collect();
        for op in hosted {
            ir.remove_attribute(op, "llvm.emit_c_interface")?;
        }
        if options.checked {
            unprotect_written_constants(ir, module)?;
            ferrule_dialects::insert_checks(ir, module)?;
            facts.guards.guard_stack(ir, module)?;
        }
        facts.guards.replace_assertions(ir, module)?;
        if !facts.guards.sites.is_empty() {
            glue::append(ir, module, glue::CHECKS)?;
        }
        lower_loops_to_llvm(ir, module)?;

        facts.constructors = take_list(ir, module, "llvm.mlir.global_ctors", "ctors")?;
        facts.destructors = take_list(ir, module, "llvm.mlir.global_dtors", "dtors")?.into_iter().rev().collect();
        let (context, mut glue_text, mut replaced, mut declarations) =
            (ir.context(), String::new(), Vec::new(), HashMap::default());
        for op in members(ir, module)?.filter(|&op| !name_of(op).starts_with(glue::RESERVED)) {
            let (name, has_body) = (name_of(op), op.regions().any(|it| !it.is_empty()));
            let missing =
                || Error::at(ErrorKind::Execution, op.location(), format!("the symbol '{name}' is defined nowhere"));
            declarations.extend((!has_body).then(|| (name.to_owned(), missing().diagnostics()[0].clone())));
            let Some(lowered) = lowered(op)? else { continue };
            let typed =
                signatures.remove(name).unwrap_or_else(|| of_types(&lowered.inputs, lowered.result.as_slice(), None));
            let typed = typed.and_then(|it| agreeing(it, &lowered));
            if let Some(function) = options.functions.get(name).filter(|_| !has_body) {
                let typed = typed.map_err(|cause| op.error(format_args!("cannot be a host function: {cause}")))?;
                lowered.write_host_call(context, facts.hosted.len(), &mut glue_text)?;
                facts.hosted.push((name.to_owned(), typed, function.clone()));
                replaced.push(op.id());
            } else if has_body
                && (is_exported(op) || facts.constructors.iter().chain(&facts.destructors).any(|it| it == name))
            {
                lowered.write_packed(context, &mut glue_text)?;
                facts.functions.insert(name.to_owned(), typed);
            }
        }
        if let Some(name) = options.functions.keys().find(|&name| facts.hosted.iter().all(|it| it.0 != *name)) {
            return Err(failure(format!(
                "the host function '{name}' is not among the functions that the module only declares"
            )));
        }
        glue_text.extend((!replaced.is_empty()).then_some(glue::HOST));
        ir.erase(&replaced, &[])?;
        glue::append(ir, module, &glue_text)?;
        let text = to_llvm_ir(ir.op(module)?)? + glue::GUARD_TEXT;
        Ok(Self { text, options: options.clone(), facts, declarations })
    }
}

fn members<'i, 'c>(ir: &'i Ir<'c>, module: OpId) -> Result<impl Iterator<Item = Op<'i, 'c>>> {
    Ok(ir.op(module)?.region(0)?.ops())
}

fn name_of<'c>(op: Op<'_, 'c>) -> &'c str {
    op.symbol_name().and_then(|name| name.to_str().ok()).unwrap_or_default()
}

fn builtin_type<'c>(op: Op<'_, 'c>) -> Option<FunctionType<'c>> {
    func::FuncOp::dyn_cast(op)?.function_type().ok()?.dyn_cast()
}

fn of_types<'c>(
    inputs: &[Type<'c>],
    results: &[Type<'c>],
    written: Option<FunctionType<'c>>,
) -> Result<Signature, String> {
    let parameters = |types: &[Type<'c>], written: &[Type<'c>]| {
        let pairs = types.iter().zip(if written.len() == types.len() { written } else { types });
        pairs
            .map(|(&ty, &written)| {
                Parameter::of(written, ty).ok_or_else(|| format!("a host has no values of type '{written}'"))
            })
            .collect::<Result<_, _>>()
    };
    Ok(Signature {
        inputs: parameters(inputs, written.map_or(&[], FunctionType::inputs))?,
        results: parameters(results, written.map_or(&[], FunctionType::results))?,
    })
}

/// That of a function whose tensors are buffers by now, and whose type was `written`.
fn signature<'c>(function: Op<'_, 'c>, written: FunctionType<'c>) -> Result<Signature, String> {
    let ty = builtin_type(function).unwrap_or(written);
    if (ty.inputs().len(), ty.results().len()) != (written.inputs().len(), written.results().len()) {
        return Err("it is private, and lowering has changed what it takes or gives".to_owned());
    }
    let mut signature = of_types(ty.inputs(), ty.results(), Some(written))?;
    let arguments = function.regions().filter_map(|it| it.entry_block()).flat_map(|it| it.arguments());
    for (parameter, argument) in signature.inputs.iter_mut().zip(arguments) {
        let Some(array) = &mut parameter.array else { continue };
        if array.is_tensor && function.visibility() != Visibility::Public {
            return Err("it is private, so it may write to the tensors that it is given".to_owned());
        }
        array.is_written = !array.is_tensor && may_be_written(argument);
    }
    Ok(signature)
}

/// `signature`, unless an attribute or a data layout has made the lowered function take something else.
fn agreeing(signature: Signature, lowered: &Lowered<'_>) -> Result<Signature, String> {
    let size = |ty: &Type<'_>| Parameter::of(*ty, *ty).map(|it| it.element.size());
    let expected = signature
        .inputs
        .iter()
        .flat_map(|it| std::iter::repeat_n(if it.is_array() { 8 } else { it.element.size() }, it.member_count()));
    let fit = expected.clone().count() == lowered.inputs.len()
        && expected.zip(&lowered.inputs).all(|(it, ty)| size(ty).is_none_or(|size| size == it));
    let is_bare =
        signature.results.iter().any(Parameter::is_array) && lowered.result.is_some_and(|ty| size(&ty).is_some());
    if fit && !is_bare {
        Ok(signature)
    } else {
        Err("it does not pass memrefs as descriptors with 64-bit indices".to_owned())
    }
}

fn lowered<'c>(op: Op<'_, 'c>) -> Result<Option<Lowered<'c>>> {
    let Some(function) = llvm::LLVMFuncOp::dyn_cast(op) else { return Ok(None) };
    Lowered::new(name_of(op), function.function_type()?, keyword(op, "CConv").unwrap_or_default().to_owned())
}

/// The case of the enum in an attribute of `op`.
fn keyword<'c>(op: Op<'_, 'c>, name: &str) -> Option<&'c str> {
    let attribute = op.inherent(name)?;
    let ferrule_ir::dialect::AttributeClass::Enum(cases) = attribute.definition()?.parameters().first()?.class() else {
        return None;
    };
    cases.keyword(cases.value(*attribute.parameters().first()?)?)
}

fn is_exported(op: Op<'_, '_>) -> bool {
    !matches!(keyword(op, "linkage"), Some("internal" | "private" | "available_externally"))
}

/// Whether no pointer to the module's allocations can be kept between calls, or reach code that might free it.
fn is_closed(module: Op<'_, '_>, options: &Options) -> bool {
    let nests = |ty: Type<'_>| {
        ty.dyn_cast::<ShapedType>().is_some_and(|it| it.element_type().isa::<ferrule_ir::BaseMemRefType>())
    };
    module.descendants().all(|op| {
        let is_foreign = builtin_type(op).is_some_and(|ty| {
            let has_arrays = ty.inputs().iter().chain(ty.results()).any(|it| it.isa::<ShapedType>());
            let is_known =
                options.functions.contains_key(name_of(op)) || crate::runtime::built_in(name_of(op)).is_some();
            has_arrays && !is_known && op.regions().all(|it| it.is_empty())
        });
        !is_foreign && op.name().prefix() != Some("llvm") && !op.operands().types().any(nests)
    })
}

/// Erases the lists of global constructors or destructors, and gives their functions by rising priority.
fn take_list(ir: &mut Ir<'_>, module: OpId, op_name: &str, attribute: &str) -> Result<Vec<String>> {
    let (mut lists, mut functions) = (Vec::new(), Vec::new());
    for op in members(ir, module)?.filter(|op| op.name().as_str() == op_name) {
        let (names, priorities) = (op.inherent_as::<ArrayAttr>(attribute)?, op.inherent_as::<ArrayAttr>("priorities")?);
        let entry = |(name, priority): (&Attribute<'_>, &Attribute<'_>)| {
            Ok((
                priority.cast::<IntegerAttr>()?.to_i64(),
                name.cast::<SymbolRefAttr>()?.root().to_string_lossy().into_owned(),
            ))
        };
        functions.extend(names.items().iter().zip(priorities.items()).map(entry).collect::<Result<Vec<_>>>()?);
        lists.push(op.id());
    }
    functions.sort_by_key(|it| it.0);
    ir.erase(&lists, &[]).map(|()| functions.into_iter().map(|it| it.1).collect())
}
