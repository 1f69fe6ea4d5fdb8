//! A dialect's hooks

use std::ffi::c_void;
use std::sync::Arc;

use ferrule_host::{Call, HookSort, HostCode, add_hook};
use ferrule_ir::dialect::SymbolTables;
use ferrule_ir::interface::{Datum, Tool, Transfer};
use ferrule_ir::{Attribute, Context, Identifier, OpId, Type};

use crate::analysis::effects_of;
use crate::dialects::FrlDialect;
use crate::parsers::FrlParser;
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

impl<'a, 'c> FrlSymbolCache<'a, 'c> {
    pub(crate) fn new(context: FrlContext, tool: Tool<'a, '_, 'c>) -> Result<Self> {
        let Tool::Symbols(tables) = tool else { return Err(invalid("the call has no symbol cache")) };
        Ok(Self { context, tables })
    }

    pub(crate) fn lend<'p>(&mut self) -> (FrlContext, Tool<'_, 'p, 'c>) {
        (self.context, Tool::Symbols(self.tables))
    }
}

impl FrlHookCallbacks {
    /// The sorts of hook that it has callbacks for.
    fn sorts(&self) -> Result<Vec<HookSort>> {
        let pair = |parse: bool, print: bool| match parse == print {
            true => Ok(parse),
            false => Err(invalid("a syntax hook needs both its parse and its print callback")),
        };
        let sorts = [
            (HookSort::Verify, self.verify.is_some()),
            (HookSort::VerifySymbols, self.verify_symbols.is_some()),
            (HookSort::VerifyAttribute, self.verify_attribute.is_some()),
            (HookSort::VerifyParameters, self.verify_parameters.is_some()),
            (HookSort::Fold, self.fold.is_some()),
            (HookSort::Infer, self.infer.is_some()),
            (HookSort::Names, self.names.is_some()),
            (HookSort::Speculate, self.speculate.is_some()),
            (HookSort::Affect, self.affect.is_some()),
            (HookSort::Derive, self.derive.is_some()),
            (HookSort::Predicate, self.predicate.is_some()),
            (HookSort::Materialize, self.materialize.is_some()),
            (HookSort::Canonicalize, self.canonicalize.is_some()),
            (HookSort::Syntax, pair(self.parse_op.is_some(), self.print_op.is_some())?),
            (HookSort::Directive, pair(self.parse_directive.is_some(), self.print_directive.is_some())?),
            (HookSort::ParameterSyntax, pair(self.parse_parameters.is_some(), self.print_parameters.is_some())?),
        ];
        Ok(sorts.into_iter().filter_map(|(sort, is_set)| is_set.then_some(sort)).collect())
    }
}

impl FrlFolded {
    fn get<'c>(self, shared: FrlContext, context: &'c Context) -> Result<Datum<'c>> {
        match (self.constant.optional_in(context)?, self.value.id) {
            (Some(constant), 0) => Ok(Datum::Attribute(constant)),
            (None, 1..) => value_of(shared, self.value),
            _ => Ok(Datum::Nothing),
        }
    }
}

fn value_of<'c>(shared: FrlContext, value: FrlValue) -> Result<Datum<'c>> {
    shared.shared()?.read(|ir| value.id_in(shared, ir).map(Datum::Value))
}

fn argument<'c, T: Transfer<'c>>(values: &[Datum<'c>], index: usize) -> Result<T> {
    T::from_datum(values.get(index).cloned().unwrap_or_default())
}

/// The table has a callback of its own shape for each sort, so each datum is put in its place here.
impl HostCode for Callbacks<FrlHookCallbacks> {
    fn call<'c>(&self, Call { shared, context, name, values, tool }: Call<'_, '_, 'c>) -> Result<Datum<'c>> {
        let shared = FrlContext::from(shared);
        let op = |index| argument::<OpId>(values, index).map(|id| shared.handle(id));
        let attributes = |index| argument::<Vec<Option<Attribute<'c>>>>(values, index);
        let entry = |(name, value): (String, Attribute<'c>)| {
            Ok(FrlNamedAttribute { name: Identifier::new(context, &name)?.into(), value: value.into() })
        };
        macro_rules! run {
            ($field:ident $(, $argument:expr)*) => {{
                let (callback, mut error) = (required(self.table.$field, "callback")?, FrlError::default());
                let answer = callback(self.data() $(, $argument)*, &raw mut error);
                error.take().map(|()| answer)?
            }};
        }
        macro_rules! run_for_effect {
            ($($call:tt)*) => {{
                run!($($call)*);
                Datum::Nothing
            }};
        }
        Ok(match name {
            "verify" => run_for_effect!(verify, op(0)?),
            "verify_symbols" => run_for_effect!(verify_symbols, op(0)?, &mut FrlSymbolCache::new(shared, tool)?),
            "verify_attribute" => {
                run_for_effect!(verify_attribute, op(0)?, entry((argument(values, 1)?, argument(values, 2)?))?)
            }
            "verify_parameters" => run_for_effect!(verify_parameters, shared, attributes(0)?[..].into()),
            "fold" => {
                let mut results = Few::from_elem(FrlFolded::default(), op(0)?.view(|it| Ok(it.results().len()))?);
                let folds = run!(fold, op(0)?, attributes(1)?[..].into(), results.as_mut_ptr());
                let results =
                    folds.then(|| results.iter().map(|it| it.get(shared, context)).collect::<Result<Vec<_>>>());
                results.transpose()?.into_datum()
            }
            "infer" => {
                let name = Identifier::new(context, &argument::<String>(values, 0)?)?;
                let (operands, entries): (Vec<Type<'c>>, Vec<_>) = (argument(values, 1)?, argument(values, 2)?);
                let entries = entries.into_iter().map(entry).collect::<Result<Vec<_>>>()?;
                let mut found = FrlInference { context, results: Vec::new() };
                run!(infer, name.into(), operands[..].into(), entries[..].into(), &mut found);
                found.results.into_datum()
            }
            "names" => {
                let mut namer = FrlNamer(Vec::new());
                run!(names, op(0)?, &mut namer);
                let names = namer.0.into_iter().map(|(value, name)| Ok((value_of(shared, value)?, name)));
                names.collect::<Result<Vec<_>>>()?.into_datum()
            }
            "speculate" => run!(speculate, op(0)?).into_datum(),
            "canonicalize" => run!(canonicalize, op(0)?).into_datum(),
            "affect" => vec![(i64::from(effects_of(run!(affect, op(0)?))?.bits()), values[0].clone())].into_datum(),
            "derive" => run!(derive, argument::<Type<'c>>(values, 0)?.into()).get_in(context)?.into_datum(),
            "predicate" => {
                let (ty, attribute) = (argument::<Type<'c>>(values, 0).ok(), argument::<Attribute<'c>>(values, 0).ok());
                required(self.table.predicate, "callback")?(self.data(), ty.into(), attribute.into()).into_datum()
            }
            "materialize" => {
                let (value, ty): (Attribute<'c>, Type<'c>) = (argument(values, 0)?, argument(values, 1)?);
                let mut dictionary = FrlAttribute::default();
                let name = run!(materialize, value.into(), ty.into(), &mut dictionary).optional()?;
                let dictionary = dictionary.optional_in(context)?;
                name.map(|name| (name.to_string(), dictionary)).into_datum()
            }
            "parse_op" => match tool {
                Tool::OpParser(_, Some(ref arguments)) => {
                    let count = arguments.len();
                    run_for_effect!(parse_directive, &mut FrlParser::new(shared, tool)?, count)
                }
                _ => run_for_effect!(parse_op, &mut FrlParser::new(shared, tool)?),
            },
            "print_op" => match tool {
                Tool::OpPrinter(_, Some(arguments)) => printers::with_arguments(shared, arguments, |list| {
                    Ok(run_for_effect!(print_directive, &mut FrlPrinter::new(shared, tool)?, op(1)?, list))
                })?,
                _ => run_for_effect!(print_op, &mut FrlPrinter::new(shared, tool)?, op(1)?),
            },
            "parse_parameters" => {
                let mut slots: Vec<FrlAttribute> = attributes(1)?.into_iter().map(Into::into).collect();
                run!(parse_parameters, &mut FrlParser::new(shared, tool)?, slots.as_mut_ptr(), slots.len());
                slots.iter().map(|slot| slot.optional_in(context)).collect::<Result<Vec<_>>>()?.into_datum()
            }
            "print_parameters" => {
                run_for_effect!(print_parameters, &mut FrlPrinter::new(shared, tool)?, attributes(1)?[..].into())
            }
            _ => return Err(invalid(format!("C has no callback for '{name}'"))),
        })
    }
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
        let (name, hooks) = (name.text()?, &mut required(dialect, "dialect")?.hooks);
        host.table.sorts()?.into_iter().for_each(|sort| add_hook(hooks, name, sort, host.clone()));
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
