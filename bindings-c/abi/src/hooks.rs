//! A dialect's hooks

use std::ffi::c_void;
use std::sync::Arc;

use ferrule_ir::dialect::{ConstantOp, Folded, Hooks, Replacement, SymbolTables};
use ferrule_ir::{Context, DictionaryAttr, Element, Op, Type};

use crate::analysis::effects_of;
use crate::dialects::FrlDialect;
use crate::parsers::{self, FrlParser};
use crate::printers::{self, FrlDirectiveArgument, FrlPrinter};
use crate::raw::*;

/// What takes the place of one result of a folded op. Set one of the two.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct FrlFolded {
    pub constant: FrlAttribute,
    pub value: FrlValue,
}

/// Collects the result types that an `infer` hook finds.
pub struct FrlInference<'c> {
    context: &'c Context,
    results: Vec<Type<'c>>,
}

/// Collects the names that a `names` hook suggests.
pub struct FrlNamer(Vec<(FrlValue, String)>);

/// Symbol tables that are built once for all the `verify_symbols` hooks under one op.
pub struct FrlSymbolCache<'a, 'c> {
    context: FrlContext,
    tables: &'a mut SymbolTables<'c>,
}

/// The code behind one name in a description. Set the callbacks for the ways in which the
/// description uses that name. Only `canonicalize` may edit the IR.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct FrlHookCallbacks {
    pub size: usize,
    pub data: *mut c_void,
    pub destroy: FrlDestructor,
    /// For an op's `verify` or `verify_regions`. It refuses the op with `FRL_ERROR_VERIFY`.
    pub verify: Option<extern "C" fn(data: *mut c_void, op: FrlOp, error: *mut FrlError)>,
    /// For an op's `verify_symbols`.
    pub verify_symbols:
        Option<extern "C" fn(data: *mut c_void, op: FrlOp, symbols: &mut FrlSymbolCache<'_, '_>, error: *mut FrlError)>,
    /// For the `verify` of a type or an attribute.
    pub verify_parameters: Option<
        extern "C" fn(data: *mut c_void, context: FrlContext, parameters: List<FrlAttribute>, error: *mut FrlError),
    >,
    /// For the dialect's `verify_attribute`, which checks an attribute named `dialect.key` on any op.
    pub verify_attribute:
        Option<extern "C" fn(data: *mut c_void, op: FrlOp, attribute: FrlNamedAttribute, error: *mut FrlError)>,
    /// For an op's `fold`. `constants` has the value of each operand, or null. To fold, it fills in
    /// `results`, which has room for each result, and returns true.
    pub fold: Option<
        extern "C" fn(
            data: *mut c_void,
            op: FrlOp,
            constants: List<FrlAttribute>,
            results: *mut FrlFolded,
            error: *mut FrlError,
        ) -> bool,
    >,
    /// For an op's `canonicalize`. It is a pattern's `rewrite`.
    pub canonicalize: Option<extern "C" fn(data: *mut c_void, op: FrlOp, error: *mut FrlError) -> bool>,
    /// For the dialect's `materialize`. It returns the name of the op that makes this constant, or
    /// null, and stores the dictionary of that op's attributes.
    pub materialize: Option<
        extern "C" fn(
            data: *mut c_void,
            value: FrlAttribute,
            ty: FrlType,
            attributes: &mut FrlAttribute,
            error: *mut FrlError,
        ) -> FrlIdentifier,
    >,
    /// For an op's `infer`. It calls `frl_inference_add` for each result.
    pub infer: Option<
        extern "C" fn(
            data: *mut c_void,
            name: FrlIdentifier,
            operands: List<FrlType>,
            attributes: List<FrlNamedAttribute>,
            results: &mut FrlInference<'_>,
            error: *mut FrlError,
        ),
    >,
    /// For an op's `names`. It calls `frl_namer_suggest` for results and for its blocks' arguments.
    pub names: Option<extern "C" fn(data: *mut c_void, op: FrlOp, namer: &mut FrlNamer, error: *mut FrlError)>,
    /// For an op's `speculate`: whether it may run where it otherwise would not.
    pub speculate: Option<extern "C" fn(data: *mut c_void, op: FrlOp, error: *mut FrlError) -> bool>,
    /// For `derive(name, x)` in a constraint.
    pub derive: Option<extern "C" fn(data: *mut c_void, ty: FrlType, error: *mut FrlError) -> FrlType>,
    /// For `hook(name)` in a constraint. It gets a type or an attribute, and the other is null.
    pub predicate: Option<extern "C" fn(data: *mut c_void, ty: FrlType, attribute: FrlAttribute) -> bool>,
    /// For an op's `syntax`, with `print_op`: all that follows its name. It cannot use the IR.
    pub parse_op: Option<extern "C" fn(data: *mut c_void, parser: &mut FrlParser<'_, '_, '_>, error: *mut FrlError)>,
    pub print_op:
        Option<extern "C" fn(data: *mut c_void, printer: &mut FrlPrinter<'_, '_, '_>, op: FrlOp, error: *mut FrlError)>,
    /// For `custom<name>(...)` in an op's format, with `print_directive`. It fills in its `count`
    /// arguments with the `frl_directive_` functions.
    pub parse_directive: Option<
        extern "C" fn(data: *mut c_void, parser: &mut FrlParser<'_, '_, '_>, count: usize, error: *mut FrlError),
    >,
    pub print_directive: Option<
        extern "C" fn(
            data: *mut c_void,
            printer: &mut FrlPrinter<'_, '_, '_>,
            op: FrlOp,
            arguments: List<FrlDirectiveArgument>,
            error: *mut FrlError,
        ),
    >,
    /// For the `syntax` of a type or an attribute, or `custom<name>(...)` in its format, with
    /// `print_parameters`. It fills in `parameters`, in which null is one that is left out.
    pub parse_parameters: Option<
        extern "C" fn(
            data: *mut c_void,
            parser: &mut FrlParser<'_, '_, '_>,
            parameters: *mut FrlAttribute,
            count: usize,
            error: *mut FrlError,
        ),
    >,
    pub print_parameters: Option<
        extern "C" fn(
            data: *mut c_void,
            printer: &mut FrlPrinter<'_, '_, '_>,
            parameters: List<FrlAttribute>,
            error: *mut FrlError,
        ),
    >,
    /// For an op's `affect`: what the op itself does to memory, as zero or `FRL_EFFECT_*`.
    pub affect: Option<extern "C" fn(data: *mut c_void, op: FrlOp, error: *mut FrlError) -> u32>,
}

callback_tables!(FrlHookCallbacks "hook callbacks";);

type Host = Arc<Callbacks<FrlHookCallbacks>>;

/// A callback, if it is set, with a share of its user data.
fn with<F>(host: &Host, callback: Option<F>) -> Option<(Host, F)> {
    Some((host.clone(), callback?))
}

/// Runs a verifier, and words a refusal that has no place as the core words its own.
fn verdict(op: Op<'_, '_>, verify: impl FnOnce(FrlOp, *mut FrlError)) -> Result<()> {
    invoke_reading(op, verify).map_err(|error| match error.diagnostics() {
        [only] if error.kind() == ErrorKind::Verify && only.place().is_none() => op.error(only.message()),
        _ => error,
    })
}

fn add_verifiers(hooks: &mut Hooks, name: &str, host: &Host) {
    if let Some((host, verify)) = with(host, host.table.verify) {
        hooks.verify(name, move |op| verdict(op, |op, error| verify(host.data(), op, error)));
    }
    if let Some((host, verify)) = with(host, host.table.verify_symbols) {
        hooks.verify_symbols(name, move |op, tables| {
            let run =
                |op: FrlOp, error| verify(host.data(), op, &mut FrlSymbolCache { context: op.context, tables }, error);
            verdict(op, run)
        });
    }
    if let Some((host, verify)) = with(host, host.table.verify_parameters) {
        hooks.verify_parameters(name, move |context, parameters| {
            let context = FrlContext::of(context)?;
            invoke(|error| verify(host.data(), context, parameters.into(), error))
        });
    }
    if let Some((host, verify)) = with(host, host.table.verify_attribute) {
        hooks.verify_attribute(name, move |op, entry| {
            let entry = FrlNamedAttribute { name: entry.name.into(), value: entry.value.into() };
            verdict(op, |op, error| verify(host.data(), op, entry, error))
        });
    }
    if let Some((host, holds)) = with(host, host.table.predicate) {
        hooks.predicate(name, move |element| match element {
            Element::Type(ty) => holds(host.data(), ty.into(), FrlAttribute::default()),
            Element::Attribute(attribute) => holds(host.data(), FrlType::default(), attribute.into()),
        });
    }
}

impl FrlFolded {
    fn get<'c>(self, context: FrlContext, op: Op<'_, 'c>) -> Result<Replacement<'c>> {
        match (self.constant.optional()?, self.value.id) {
            (Some(_), 0) => self.constant.get_in(op.context()).map(Replacement::Constant),
            (None, 1..) => Ok(Replacement::Value(self.value.view_in(context, op.ir())?.id())),
            _ => Err(invalid("a fold hook must give each result either a constant or a value")),
        }
    }
}

fn add_rewriters(hooks: &mut Hooks, name: &str, host: &Host) {
    if let Some((host, fold)) = with(host, host.table.fold) {
        hooks.fold(name, move |op, constants| {
            let mut results = Few::from_elem(FrlFolded::default(), op.results().len());
            let run = |op: FrlOp, error| {
                fold(host.data(), op, constants.into(), results.as_mut_ptr(), error).then_some(op.context)
            };
            let Some(context) = invoke_reading(op, run)? else { return Ok(Folded::Nothing) };
            match results[..] {
                [only] => only.get(context, op).map(Folded::One),
                _ => results.iter().map(|it| it.get(context, op)).collect::<Result<_>>().map(Folded::Several),
            }
        });
    }
    if let Some((host, rewrite)) = with(host, host.table.canonicalize) {
        hooks.canonicalize(name, move |ir, op| {
            invoke_editing(ir, |context, error| rewrite(host.data(), context.handle(op), error))
        });
    }
    if let Some((host, materialize)) = with(host, host.table.materialize) {
        hooks.materialize(name, move |value, ty| {
            let mut attributes = FrlAttribute::default();
            let name = invoke(|error| materialize(host.data(), value.into(), ty.into(), &mut attributes, error))?;
            let attributes =
                attributes.optional()?.map(|it| it.cast()).transpose()?.map_or(&[][..], DictionaryAttr::entries);
            Ok(name.optional()?.map(|name| ConstantOp { name, attributes: attributes.to_vec() }))
        });
    }
    if let Some((host, speculate)) = with(host, host.table.speculate) {
        hooks.speculate(name, move |op| invoke_reading(op, |op, error| speculate(host.data(), op, error)));
    }
    if let Some((host, affect)) = with(host, host.table.affect) {
        hooks.affect(name, move |op| effects_of(invoke_reading(op, |op, error| affect(host.data(), op, error))?));
    }
}

fn add_inference(hooks: &mut Hooks, name: &str, host: &Host) {
    if let Some((host, infer)) = with(host, host.table.infer) {
        hooks.infer(name, move |given| {
            let mut found = FrlInference { context: given.context(), results: Vec::new() };
            let (name, operands) = (given.definition().name().into(), given.operand_types().into());
            invoke(|error| infer(host.data(), name, operands, given.attributes().into(), &mut found, error))?;
            Ok(found.results)
        });
    }
    if let Some((host, derive)) = with(host, host.table.derive) {
        hooks.derive(name, move |ty| invoke(|error| derive(host.data(), ty.into(), error))?.get_in(ty.context()));
    }
}

/// Both halves of a syntax hook, or neither.
fn pair<P, W>(host: &Host, parse: Option<P>, print: Option<W>) -> Result<Option<(Host, P, Host, W)>> {
    match (parse, print) {
        (Some(parse), Some(print)) => Ok(Some((host.clone(), parse, host.clone(), print))),
        (None, None) => Ok(None),
        _ => Err(invalid("a syntax hook needs both its parse and its print callback")),
    }
}

fn add_syntax(hooks: &mut Hooks, name: &str, host: &Host) -> Result<()> {
    let op = pair(host, host.table.parse_op, host.table.print_op)?;
    let directive = pair(host, host.table.parse_directive, host.table.print_directive)?;
    let parameters = pair(host, host.table.parse_parameters, host.table.print_parameters)?;
    if let Some((reader, parse, writer, print)) = op {
        hooks.syntax(
            name,
            move |parser| parsers::run(parser, &mut [], |parser, error| parse(reader.data(), parser, error)),
            move |printer, op| {
                printers::run(printer, op, |printer, op, error| print(writer.data(), printer, op, error))
            },
        );
    }
    if let Some((reader, parse, writer, print)) = directive {
        hooks.directive(
            name,
            move |parser, arguments| {
                let count = arguments.len();
                parsers::run(parser, arguments, |parser, error| parse(reader.data(), parser, count, error))
            },
            move |printer, op, arguments| {
                printers::run(printer, op, |printer, op, error| {
                    printers::with_arguments(op.context, arguments, |list| {
                        print(writer.data(), printer, op, list, error)
                    });
                })
            },
        );
    }
    if let Some((reader, parse, writer, print)) = parameters {
        hooks.parameter_syntax(
            name,
            move |parser, slots| {
                parsers::run_for_parameters(parser, slots, |parser, given, error| {
                    parse(reader.data(), parser, given.as_mut_ptr(), given.len(), error)
                })
            },
            move |printer, values| {
                invoke(|error| print(writer.data(), &mut FrlPrinter::plain(printer), values.into(), error))
            },
        );
    }
    if let Some((host, suggest)) = with(host, host.table.names) {
        hooks.names(name, move |op, accept| {
            let mut namer = FrlNamer(Vec::new());
            let context = invoke_reading(op, |op, error| {
                suggest(host.data(), op, &mut namer, error);
                op.context
            })?;
            namer.0.iter().try_for_each(|(value, name)| value.view_in(context, op.ir()).map(|it| accept(it.id(), name)))
        });
    }
    Ok(())
}

/// Gives a dialect the hooks of one name, in place of any of the same sorts and name.
#[unsafe(no_mangle)]
pub extern "C" fn frl_dialect_add_hook(
    dialect: Option<&mut FrlDialect>,
    name: FrlString,
    callbacks: *const FrlHookCallbacks,
    error: *mut FrlError,
) -> FrlStatus {
    status(error, || {
        let host = Arc::new(FrlHookCallbacks::adopt(callbacks)?);
        let (name, hooks) = (name.text()?, required(dialect, "dialect")?.host_hooks());
        add_syntax(hooks, name, &host)?;
        add_verifiers(hooks, name, &host);
        add_rewriters(hooks, name, &host);
        add_inference(hooks, name, &host);
        Ok(())
    })
}

/// Adds the type of the next result.
#[unsafe(no_mangle)]
pub extern "C" fn frl_inference_add(
    inference: Option<&mut FrlInference<'_>>,
    ty: FrlType,
    error: *mut FrlError,
) -> FrlStatus {
    status(error, || {
        required(inference, "inference").and_then(|it| ty.get_in(it.context).map(|ty| it.results.push(ty)))
    })
}

/// Suggests a name for a value, without the `%`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_namer_suggest(
    namer: Option<&mut FrlNamer>,
    value: FrlValue,
    name: FrlString,
    error: *mut FrlError,
) -> FrlStatus {
    status(error, || {
        required(namer, "namer").and_then(|it| name.text().map(|name| it.0.push((value, name.to_owned()))))
    })
}

/// As `frl_symbol_lookup`, without building any table twice.
#[unsafe(no_mangle)]
pub extern "C" fn frl_symbol_cache_lookup(
    symbols: Option<&mut FrlSymbolCache<'_, '_>>,
    from: FrlOp,
    reference: FrlAttribute,
    error: *mut FrlError,
) -> FrlOp {
    from.read(error, |it| {
        let FrlSymbolCache { context, tables } = required(symbols, "symbol cache")?;
        Ok(context
            .handle(tables.lookup(from.view_in(*context, it.ir())?, reference.get_in(it.context())?.cast()?).found()))
    })
}
