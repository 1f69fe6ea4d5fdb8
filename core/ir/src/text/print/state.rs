//! The ways to start a print.

use std::io;
use std::sync::Arc;

use super::aliases::{ALIASED, Aliases};
use super::census::Census;
use super::names::Names;
use super::op_toolkit::Template;
use super::ops::excuse;
use super::output::Output;
use super::{OpPrinter, PrintOptions, RegionStyle, RunningHooks};
use crate::dialect::{BUILTIN, Trait};
use crate::{Block, Ir, Op, OpId, Region, Result, Value, ValueOwner};

/// The names of all values and blocks inside one op, for printing several things consistently.
///
/// It borrows nothing. What is added to the IR later has no name in it.
#[derive(Clone)]
pub struct PrintState {
    root: Option<OpId>,
    options: PrintOptions,
    pub(super) names: Arc<Names>,
    census: Arc<Census>,
}

impl PrintState {
    /// Names all that is inside `op`. Inside a hook that verifies or prints, it is always for the
    /// generic form.
    pub fn new(op: Op<'_, '_>, options: &PrintOptions) -> Result<Self> {
        let hooks = RunningHooks::enter();
        let mut options = *options;
        options.generic |= hooks.is_nested;
        options.pretty_debug_info &= options.debug_info;
        if !options.generic
            && !options.assume_verified
            && let Err(error) = op.verify_quietly()
        {
            excuse(error)?;
            options.generic = true;
        }
        let (names, census) = Names::new(op, &options)?;
        Ok(Self { root: Some(op.id()), options, names: names.into(), census: census.into() })
    }

    /// Names all that is in the outermost op around `op`, or with
    /// [`local_scope`](PrintOptions::local_scope) in the nearest isolated one.
    pub fn around(op: Op<'_, '_>, options: &PrintOptions) -> Result<Self> {
        let root = outermost(op, options);
        // The print of a whole file should not hold on to memory.
        if root == op { Self::new(root, options) } else { Self::remembered(root, options) }
    }

    fn remembered(root: Op<'_, '_>, options: &PrintOptions) -> Result<Self> {
        let generic = options.generic || RunningHooks::enter().is_nested;
        root.ir().recent_names.get_or_make(root, &PrintOptions { generic, ..*options })
    }

    /// Like [`Self::around`], for the op that defines `value` or holds its block.
    pub fn for_value(value: Value<'_, '_>, options: &PrintOptions) -> Result<Self> {
        let op = match value.owner() {
            ValueOwner::Op(op) => Some(op),
            ValueOwner::Block(block) => block.parent_op(),
        };
        let unnamed = || Ok(Self { root: None, options: *options, names: Arc::default(), census: Arc::default() });
        op.map_or_else(unnamed, |op| Self::remembered(outermost(op, options), options))
    }

    /// The name of `value` as an operand, such as `%0#1`.
    pub fn value_name(&self, value: Value<'_, '_>) -> String {
        let mut out = Output::default();
        match self.check(value.ir()) {
            Ok(()) => self.names.write_value(value, &mut out),
            Err(_) => Names::default().write_value(value, &mut out),
        }
        String::from_utf8_lossy(&out.buffer).into_owned()
    }

    /// Writes `op` to `sink`, in large pieces that may end inside a character.
    ///
    /// An op that is in no block is written as a file: with aliases, resources and a final newline.
    pub fn print(&self, op: Op<'_, '_>, sink: &mut dyn io::Write) -> Result<()> {
        self.write_op(op, Some(sink)).map(drop)
    }

    /// What [`Self::print`] writes.
    pub fn to_text(&self, op: Op<'_, '_>) -> Result<String> {
        self.write_op(op, None).map(super::output::into_text)
    }

    fn check(&self, ir: &Ir<'_>) -> Result<()> {
        self.root.map_or(Ok(()), |root| ir.op(root).map(drop))
    }

    pub(super) fn printer<'p, 'c>(&'p self, ir: &'p Ir<'c>, out: Output<'p>) -> OpPrinter<'p, 'c> {
        let Self { names, options, .. } = self;
        let default_dialect = BUILTIN;
        Template { ir, names, aliases: None, options: *options, indentation: 0, region_depth: 0, default_dialect }
            .printer(out)
    }

    fn write_op(&self, op: Op<'_, '_>, sink: Option<&mut dyn io::Write>) -> Result<Vec<u8>> {
        self.check(op.ir())?;
        let is_file = op.parent_block().is_none() && !self.options.local_scope;
        let needs_aliases = is_file && (self.options.debug_info || self.census.contents.intersects(ALIASED));
        let aliases = needs_aliases.then(|| self.find_aliases(op)).transpose()?;
        let mut printer = self.printer(op.ir(), sink.map_or_else(Output::default, Output::new));
        printer.aliases = aliases.as_ref();
        printer.shared_work = Some(&*self.census).filter(|it| self.root == Some(op.id()) && it.allows_threads());
        printer.alias_definitions(false);
        printer.whole_op(op);
        if is_file {
            printer.write("\n");
            printer.alias_definitions(true);
            printer.resource_section(op.file_metadata());
        }
        printer.into_output().finish()
    }

    fn find_aliases<'c>(&self, op: Op<'_, 'c>) -> Result<Aliases<'c>> {
        let mut nowhere = io::sink();
        let mut printer = self.printer(op.ir(), Output::new(&mut nowhere));
        (printer.cache, printer.search) = (None, Some(Box::default()));
        printer.line(op);
        let search = printer.search.take().unwrap_or_default();
        printer.into_output().finish().map(|_| search.finish())
    }
}

fn outermost<'i, 'c>(op: Op<'i, 'c>, options: &PrintOptions) -> Op<'i, 'c> {
    op.ancestors()
        .find(|it| it.parent_op().is_none() || options.local_scope && it.has_trait(Trait::Isolated))
        .unwrap_or(op)
}

/// What `write` writes, with the names that the whole tree around `owner` gives.
fn text_inside<'c>(
    owner: Op<'_, 'c>,
    options: &PrintOptions,
    write: impl FnOnce(&mut OpPrinter<'_, 'c>),
) -> Result<String> {
    let state = PrintState::remembered(outermost(owner, options), options)?;
    let mut printer = state.printer(owner.ir(), Output::default());
    write(&mut printer);
    printer.into_output().finish().map(super::output::into_text)
}

impl Op<'_, '_> {
    /// Writes it to `sink`, with the names that [`PrintState::around`] gives.
    pub fn print(self, options: &PrintOptions, sink: &mut dyn io::Write) -> Result<()> {
        PrintState::around(self, options)?.print(self, sink)
    }

    /// What [`Self::print`] writes.
    pub fn to_text(self, options: &PrintOptions) -> Result<String> {
        PrintState::around(self, options)?.to_text(self)
    }
}

impl Block<'_, '_> {
    /// Its label and its ops, each on a line.
    pub fn to_text(self, options: &PrintOptions) -> Result<String> {
        let Some(owner) = self.parent_op() else { return Ok("<<UNLINKED BLOCK>>\n".into()) };
        text_inside(owner, options, |printer| printer.block(self, true, true))
    }
}

impl Region<'_, '_> {
    /// Its blocks, in braces.
    pub fn to_text(self, options: &PrintOptions) -> Result<String> {
        let Some(owner) = self.parent_op() else { return Ok("<<UNLINKED REGION>>".into()) };
        text_inside(owner, options, |printer| printer.region(self, RegionStyle::FULL))
    }
}

impl Value<'_, '_> {
    /// The text of the op that defines it, or a description of a block argument.
    pub fn to_text(self, options: &PrintOptions) -> Result<String> {
        match self.defining_op() {
            Some(op) => op.to_text(options),
            None => Ok(format!("<block argument> of type '{}' at index: {}", self.ty().to_text()?, self.number())),
        }
    }
}
