//! Each sort of hook as a call of [`HostCode`]: what it is given, and what its answer means.

use std::sync::Arc;

use ferrule_ir::analysis::MemoryEffects;
use ferrule_ir::dialect::{
    Arity, ConstantOp, Folded, Hooks, Inference, ParsedArgument, PrintedArgument, Replacement, SymbolTables,
};
use ferrule_ir::interface::{Argument, Arguments, Datum, Tool, Transfer};
use ferrule_ir::text::{OpParser, OpPrinter, Parser};
use ferrule_ir::{
    Attribute, Context, DictionaryAttr, Element, Error, ErrorKind, Identifier, Op, Result, Type, ValueId,
};

use crate::code::{HostCode, run};

/// A sort of hook. A verifier gives a complaint or nothing, or fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HookSort {
    /// `verify(op) -> string?`
    Verify,
    /// `verify_symbols(op, symbols) -> string?`. A refusal does not count if a lookup met an unloaded dialect.
    VerifySymbols,
    /// `verify_attribute(op, name: string, attribute) -> string?`
    VerifyAttribute,
    /// `verify_parameters([attribute]) -> string?`
    VerifyParameters,
    /// `fold(op, constants: [attribute?]) -> [any]?`, with a value or an attribute for each result.
    Fold,
    /// `infer(name: string, operands: [type], attributes: [(string, attribute)], parts: [(string, any)]) -> [type]`.
    /// `parts` has each group of operands and each inherent attribute.
    Infer,
    /// `names(op) -> [(value, string)]`
    Names,
    /// `speculate(op) -> bool`
    Speculate,
    /// `affect(op) -> [(flags: integer, on: any)]`. An effect is on a value, on the op's results, or on anything.
    Affect,
    /// `derive(type) -> type`
    Derive,
    /// `predicate(any) -> bool`. A failure counts as false.
    Predicate,
    /// `materialize(attribute, type) -> (name: string, dictionary: attribute?)?`
    Materialize,
    /// `mut canonicalize(op) -> bool`
    Canonicalize,
    /// `parse_op(parser)` and `print_op(printer, op)`
    Syntax,
    /// The same, with the directive's arguments in the [`Tool`].
    Directive,
    /// `parse_parameters(parser, [attribute?]) -> [attribute?]` and `print_parameters(printer, [attribute?])`
    ParameterSyntax,
}

impl HookSort {
    /// Each sort, with its name.
    pub const ALL: [(Self, &str); 16] = [
        (Self::Verify, "verify"),
        (Self::VerifySymbols, "verify_symbols"),
        (Self::VerifyAttribute, "verify_attribute"),
        (Self::VerifyParameters, "verify_parameters"),
        (Self::Fold, "fold"),
        (Self::Infer, "infer"),
        (Self::Names, "names"),
        (Self::Speculate, "speculate"),
        (Self::Affect, "affect"),
        (Self::Derive, "derive"),
        (Self::Predicate, "predicate"),
        (Self::Materialize, "materialize"),
        (Self::Canonicalize, "canonicalize"),
        (Self::Syntax, "syntax"),
        (Self::Directive, "directive"),
        (Self::ParameterSyntax, "parameter_syntax"),
    ];
}

/// [`Arguments`] from Rust values.
macro_rules! given {
    ($($value:expr),*) => {{
        let mut arguments = Arguments::default();
        $(Argument::put($value, &mut arguments);)*
        arguments
    }};
}

#[derive(Clone)]
struct Hook {
    code: Arc<dyn HostCode>,
    name: Arc<str>,
}

/// Makes `code` the hook of this sort and name.
pub fn add_hook(hooks: &mut Hooks, name: &str, sort: HookSort, code: Arc<dyn HostCode>) {
    let hook = Hook { code, name: name.into() };
    let writer = hook.clone();
    hooks.keep_on_calling_thread();
    match sort {
        HookSort::Verify => hooks.verify(name, move |op| verdict(op, hook.ask(op.context(), "verify", given!(op)))),
        HookSort::VerifySymbols => hooks.verify_symbols(name, move |op, tables| hook.verify_symbols(op, tables)),
        HookSort::VerifyAttribute => hooks.verify_attribute(name, move |op, entry| {
            verdict(op, hook.ask(op.context(), "verify_attribute", given!(op, entry.name.to_string(), entry.value)))
        }),
        HookSort::VerifyParameters => hooks.verify_parameters(name, move |context, parameters| {
            let complaint: Option<String> = hook.ask(context, "verify_parameters", given!(parameters.to_vec()))?;
            complaint.map_or(Ok(()), |message| Err(Error::new(ErrorKind::InvalidArgument, message)))
        }),
        HookSort::Fold => hooks.fold(name, move |op, constants| hook.fold(op, constants)),
        HookSort::Infer => hooks.infer(name, move |known| hook.infer(known)),
        HookSort::Names => hooks.names(name, move |op, suggest| {
            let names: Vec<(ValueId, String)> = hook.ask(op.context(), "names", given!(op))?;
            names.iter().try_for_each(|(value, name)| op.ir().value(*value).map(|_| suggest(*value, name)))
        }),
        HookSort::Speculate => hooks.speculate(name, move |op| hook.ask(op.context(), "speculate", given!(op))),
        HookSort::Affect => hooks.affect(name, move |op| hook.affect(op)),
        HookSort::Derive => hooks.derive(name, move |ty| hook.ask(ty.context(), "derive", given!(ty))),
        HookSort::Predicate => hooks.predicate(name, move |element| {
            let subject = match element {
                Element::Type(ty) => Datum::Type(ty),
                Element::Attribute(attribute) => Datum::Attribute(attribute),
            };
            hook.ask(element.context(), "predicate", given!(subject)).unwrap_or(false)
        }),
        HookSort::Materialize => hooks.materialize(name, move |value, ty| hook.materialize(value, ty)),
        HookSort::Canonicalize => {
            hooks.canonicalize(name, move |ir, op| hook.ask(ir.context(), "canonicalize", given!(ir, op)))
        }
        HookSort::Syntax => hooks.syntax(
            name,
            move |parser| hook.parse_op(parser, None),
            move |printer, op| writer.print_op(printer, op, None),
        ),
        HookSort::Directive => hooks.directive(
            name,
            move |parser, arguments| hook.parse_op(parser, Some(arguments)),
            move |printer, op, arguments| writer.print_op(printer, op, Some(arguments)),
        ),
        HookSort::ParameterSyntax => hooks.parameter_syntax(
            name,
            move |parser, parameters| hook.parse_parameters(parser, parameters),
            move |printer, values| writer.ask(printer.context(), "print_parameters", given!(printer, values.to_vec())),
        ),
    };
}

/// Words a complaint, or a refusal that has no place, as the core words its own.
fn verdict(op: Op<'_, '_>, answer: Result<Option<String>>) -> Result<()> {
    match answer {
        Ok(complaint) => complaint.map_or(Ok(()), |message| Err(op.error(message))),
        Err(error) => Err(match error.diagnostics() {
            [only] if error.kind() == ErrorKind::Verify && only.place().is_none() && only.notes().is_empty() => {
                op.error(only.message())
            }
            _ => error,
        }),
    }
}

impl Hook {
    fn ask<'c, R: Transfer<'c>>(&self, context: &'c Context, sort: &str, given: Arguments<'_, '_, 'c>) -> Result<R> {
        R::from_datum(run(&*self.code, context, sort, given)?).map_err(|error| self.blame(error.message()))
    }

    fn blame(&self, cause: &str) -> Error {
        Error::new(ErrorKind::InvalidArgument, format!("the answer of the hook '{}': {cause}", self.name))
    }

    fn verify_symbols<'c>(&self, op: Op<'_, 'c>, tables: &mut SymbolTables<'c>) -> Result<()> {
        let unknown = tables.unknown_answers();
        match verdict(op, self.ask(op.context(), "verify_symbols", given!(op, &mut *tables))) {
            Err(error) if error.kind() == ErrorKind::Verify && tables.unknown_answers() != unknown => Ok(()),
            outcome => outcome,
        }
    }

    fn fold<'c>(&self, op: Op<'_, 'c>, constants: &[Option<Attribute<'c>>]) -> Result<Folded<'c>> {
        let answer: Option<Vec<Datum<'c>>> = self.ask(op.context(), "fold", given!(op, constants.to_vec()))?;
        let replacement = |datum: &Datum<'c>| match *datum {
            Datum::Attribute(constant) => Ok(Replacement::Constant(constant)),
            Datum::Value(value) => op.ir().value(value).map(|_| Replacement::Value(value)),
            _ => Err(self.blame("a fold hook must give each result either a constant or a value")),
        };
        match answer.as_deref() {
            None => Ok(Folded::Nothing),
            Some([only]) => replacement(only).map(Folded::One),
            Some(all) => all.iter().map(replacement).collect::<Result<_>>().map(Folded::Several),
        }
    }

    fn infer<'c>(&self, known: &Inference<'_, 'c>) -> Result<Vec<Type<'c>>> {
        let (definition, mut parts) = (known.definition(), Vec::new());
        for (index, group) in definition.operands().iter().enumerate() {
            let (types, is_list) = (known.types_of(index)?, group.arity() == Arity::Variadic);
            let types = if is_list { types.to_vec().into_datum() } else { types.first().copied().into_datum() };
            parts.push((group.name().to_owned(), types));
        }
        let inherent = definition.attributes().iter().enumerate();
        parts.extend(inherent.map(|(index, it)| (it.name().to_owned(), known.inherent(index).into_datum())));
        let attributes: Vec<_> = known.attributes().iter().map(|entry| (entry.name.to_string(), entry.value)).collect();
        let (name, operands) = (definition.name().to_string(), known.operand_types().to_vec());
        self.ask(known.context(), "infer", given!(name, operands, attributes, parts))
    }

    fn affect<'c>(&self, op: Op<'_, 'c>) -> Result<MemoryEffects> {
        let effects: Vec<(i64, Datum<'c>)> = self.ask(op.context(), "affect", given!(op))?;
        let effect = |(flags, on): (i64, Datum<'c>)| {
            let kinds = u8::try_from(flags).ok().and_then(MemoryEffects::from_bits);
            let kinds =
                kinds.ok_or_else(|| self.blame(&format!("the flags {flags:#x} hold an effect that does not exist")))?;
            Ok(kinds.as_seen(on == Datum::Op(op.id()) || op.results().ids().any(|id| on == Datum::Value(id))))
        };
        effects.into_iter().map(effect).collect()
    }

    fn materialize<'c>(&self, value: Attribute<'c>, ty: Type<'c>) -> Result<Option<ConstantOp<'c>>> {
        let answer: Option<(String, Option<Attribute<'c>>)> =
            self.ask(ty.context(), "materialize", given!(value, ty))?;
        let Some((name, attributes)) = answer else { return Ok(None) };
        let attributes = attributes.map(Attribute::cast).transpose()?.map_or(&[][..], DictionaryAttr::entries);
        Ok(Some(ConstantOp { name: Identifier::new(ty.context(), &name)?, attributes: attributes.to_vec() }))
    }

    fn parse_op<'c>(&self, parser: &mut OpParser<'_, 'c>, arguments: Option<&mut [ParsedArgument<'c>]>) -> Result<()> {
        let context = parser.context();
        self.ask(context, "parse_op", Arguments { tool: Tool::OpParser(parser, arguments), ..given!(Datum::Tool) })
    }

    fn print_op<'c>(
        &self,
        printer: &mut OpPrinter<'_, 'c>,
        op: Op<'_, 'c>,
        arguments: Option<&[PrintedArgument<'c>]>,
    ) -> Result<()> {
        let tool = Tool::OpPrinter(printer, arguments);
        self.ask(op.context(), "print_op", Arguments { tool, ..given!(Datum::Tool, op) })
    }

    fn parse_parameters<'c>(&self, parser: &mut Parser<'_, 'c>, slots: &mut [Option<Attribute<'c>>]) -> Result<()> {
        let read: Vec<_> = self.ask(parser.context(), "parse_parameters", given!(parser, slots.to_vec()))?;
        if read.len() > slots.len() {
            return Err(self.blame(&format!("it has {} parameters for {}", read.len(), slots.len())));
        }
        slots[..read.len()].copy_from_slice(&read);
        Ok(())
    }
}
