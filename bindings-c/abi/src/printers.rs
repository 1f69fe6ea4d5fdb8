//! Writing custom syntax, in a hook

use ferrule_ir::dialect::PrintedArgument;
use ferrule_ir::interface::Tool;
use ferrule_ir::text::{OpPrinter, Printer, RegionStyle};

use crate::raw::*;

/// What a syntax hook writes to. No function writes a space unless it says so. A hook may be run
/// twice for one op, and must write the same each time.
pub struct FrlPrinter<'a, 'p, 'c>(Writer<'a, 'p, 'c>);

enum Writer<'a, 'p, 'c> {
    Plain(&'a mut Printer<'p, 'c>, FrlContext),
    Op(&'a mut OpPrinter<'p, 'c>, FrlContext),
}

impl<'a, 'p, 'c> FrlPrinter<'a, 'p, 'c> {
    pub(crate) fn new(context: FrlContext, tool: Tool<'a, 'p, 'c>) -> Result<Self> {
        match tool {
            Tool::Printer(printer) => Ok(Self(Writer::Plain(printer, context))),
            Tool::OpPrinter(printer, _) => Ok(Self(Writer::Op(printer, context))),
            _ => Err(invalid("the call has no printer")),
        }
    }

    pub(crate) fn lend(&mut self) -> (FrlContext, Tool<'_, 'p, 'c>) {
        match &mut self.0 {
            Writer::Plain(printer, context) => (*context, Tool::Printer(printer)),
            Writer::Op(printer, context) => (*context, Tool::OpPrinter(printer, None)),
        }
    }
}

/// One argument of a directive. Only the field for its sort is set.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct FrlDirectiveArgument {
    /// An attribute, or a dictionary for `attr-dict`.
    pub attribute: FrlAttribute,
    pub operands: List<FrlValue>,
    /// For operands that are a list of lists, the length of each.
    pub lengths: List<usize>,
    pub types: List<FrlType>,
    pub regions: List<FrlRegion>,
    pub successors: List<FrlBlock>,
}

/// Shows a directive's arguments as C reads them.
pub(crate) fn with_arguments<R>(
    context: FrlContext,
    arguments: &[PrintedArgument<'_>],
    show: impl FnOnce(List<FrlDirectiveArgument>) -> Result<R>,
) -> Result<R> {
    let handles = |it: &PrintedArgument<'_>| {
        (context.handles(&it.operands), context.handles(&it.regions), context.handles(&it.successors))
    };
    let lists: Vec<_> = arguments.iter().map(handles).collect();
    let shown = arguments.iter().zip(&lists).map(|(argument, (operands, regions, successors))| FrlDirectiveArgument {
        attribute: argument.attribute.into(),
        operands: operands[..].into(),
        lengths: argument.lengths[..].into(),
        types: argument.types[..].into(),
        regions: regions[..].into(),
        successors: successors[..].into(),
    });
    show(shown.collect::<Vec<_>>()[..].into())
}

fn write<'p, 'c>(
    printer: Option<&mut FrlPrinter<'_, 'p, 'c>>,
    error: *mut FrlError,
    body: impl FnOnce(&mut Printer<'p, 'c>) -> Result<()>,
) -> FrlStatus {
    status(error, || match &mut required(printer, "printer")?.0 {
        Writer::Plain(printer, _) => body(printer),
        Writer::Op(printer, _) => body(printer),
    })
}

fn write_in_op<'p, 'c>(
    printer: Option<&mut FrlPrinter<'_, 'p, 'c>>,
    error: *mut FrlError,
    body: impl FnOnce(&mut OpPrinter<'p, 'c>, FrlContext) -> Result<()>,
) -> FrlStatus {
    status(error, || match &mut required(printer, "printer")?.0 {
        Writer::Plain(..) => Err(invalid("only an op's syntax has values, blocks, regions and lines")),
        Writer::Op(printer, context) => body(printer, *context),
    })
}

/// Writes text as it is.
#[unsafe(no_mangle)]
pub extern "C" fn frl_printer_write(
    printer: Option<&mut FrlPrinter<'_, '_, '_>>,
    text: FrlString,
    error: *mut FrlError,
) -> FrlStatus {
    write(printer, error, |it| text.text().map(|text| it.write(text)))
}

/// Writes an integer.
#[unsafe(no_mangle)]
pub extern "C" fn frl_printer_integer(
    printer: Option<&mut FrlPrinter<'_, '_, '_>>,
    value: i64,
    error: *mut FrlError,
) -> FrlStatus {
    write(printer, error, |it| {
        it.integer(value);
        Ok(())
    })
}

/// Writes a string, quoted and escaped.
#[unsafe(no_mangle)]
pub extern "C" fn frl_printer_string(
    printer: Option<&mut FrlPrinter<'_, '_, '_>>,
    text: FrlString,
    error: *mut FrlError,
) -> FrlStatus {
    write(printer, error, |it| text.bytes().map(|text| it.string(text)))
}

/// Writes `@name`, with quotes if it needs them.
#[unsafe(no_mangle)]
pub extern "C" fn frl_printer_symbol_name(
    printer: Option<&mut FrlPrinter<'_, '_, '_>>,
    name: FrlString,
    error: *mut FrlError,
) -> FrlStatus {
    write(printer, error, |it| name.bytes().map(|name| it.symbol_name(name)))
}

/// Writes dimensions, as in `4x?x2`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_printer_dimensions(
    printer: Option<&mut FrlPrinter<'_, '_, '_>>,
    shape: List<i64>,
    error: *mut FrlError,
) -> FrlStatus {
    write(printer, error, |it| shape.get().map(|shape| it.dimensions(shape)))
}

/// Writes a type.
#[unsafe(no_mangle)]
pub extern "C" fn frl_printer_type(
    printer: Option<&mut FrlPrinter<'_, '_, '_>>,
    ty: FrlType,
    error: *mut FrlError,
) -> FrlStatus {
    write(printer, error, |it| ty.get_in(it.context()).map(|ty| it.ty(ty)))
}

/// Writes an attribute, with or without the `: type` after it.
#[unsafe(no_mangle)]
pub extern "C" fn frl_printer_attribute(
    printer: Option<&mut FrlPrinter<'_, '_, '_>>,
    attribute: FrlAttribute,
    with_type: bool,
    error: *mut FrlError,
) -> FrlStatus {
    write(printer, error, |it| {
        attribute
            .get_in(it.context())
            .map(|value| if with_type { it.attribute(value) } else { it.attribute_without_type(value) })
    })
}

/// Writes a value's name.
#[unsafe(no_mangle)]
pub extern "C" fn frl_printer_operand(
    printer: Option<&mut FrlPrinter<'_, '_, '_>>,
    value: FrlValue,
    error: *mut FrlError,
) -> FrlStatus {
    write_in_op(printer, error, |it, context| value.view_in(context, it.ir()).map(|value| it.operand(value)))
}

/// Writes a block's name.
#[unsafe(no_mangle)]
pub extern "C" fn frl_printer_successor(
    printer: Option<&mut FrlPrinter<'_, '_, '_>>,
    block: FrlBlock,
    error: *mut FrlError,
) -> FrlStatus {
    write_in_op(printer, error, |it, context| block.view_in(context, it.ir()).map(|block| it.successor(block)))
}

/// Writes a region, with or without its entry block's arguments and its blocks' terminators.
#[unsafe(no_mangle)]
pub extern "C" fn frl_printer_region(
    printer: Option<&mut FrlPrinter<'_, '_, '_>>,
    region: FrlRegion,
    with_entry_arguments: bool,
    with_terminators: bool,
    error: *mut FrlError,
) -> FrlStatus {
    let style = RegionStyle::new(with_entry_arguments, with_terminators);
    write_in_op(printer, error, |it, context| region.view_in(context, it.ir()).map(|region| it.region(region, style)))
}

/// Writes a space and `{...}` or `attributes {...}`, if the op has attributes that are not in `elided`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_printer_attribute_dictionary(
    printer: Option<&mut FrlPrinter<'_, '_, '_>>,
    op: FrlOp,
    elided: List<FrlString>,
    with_keyword: bool,
    error: *mut FrlError,
) -> FrlStatus {
    write_in_op(printer, error, |it, context| {
        let (op, elided) = (op.view_in(context, it.ir())?, elided.map(FrlString::text)?);
        it.filtered_attribute_dictionary(op, with_keyword, |entry| !elided.contains(&entry.name.as_str()));
        Ok(())
    })
}

/// Starts a line, after moving the indentation one step in or out if `change` is above or below zero.
#[unsafe(no_mangle)]
pub extern "C" fn frl_printer_newline(
    printer: Option<&mut FrlPrinter<'_, '_, '_>>,
    change: i32,
    error: *mut FrlError,
) -> FrlStatus {
    write_in_op(printer, error, |it, _| {
        match change {
            1.. => it.indent(),
            ..0 => it.dedent(),
            0 => {}
        }
        it.newline();
        Ok(())
    })
}
