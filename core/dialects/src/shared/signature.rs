//! The syntax of a function: its arguments, its results, their attributes, and its body.

use ferrule_ir::text::{Argument, Delimiter, OpParser, OpPrinter, Punct, RegionStyle};
use ferrule_ir::{ArrayAttr, Attribute, DictionaryAttr, FunctionType, NamedAttribute, Op, Result, Type};

use super::regions::entry;
use super::{Few, require};

/// Types that may each have attributes.
#[derive(Default)]
pub(crate) struct Slots<'c> {
    pub types: Few<Type<'c>>,
    attributes: Few<Option<DictionaryAttr<'c>>>,
}

impl<'c> Slots<'c> {
    fn push(&mut self, ty: Type<'c>, attributes: Option<DictionaryAttr<'c>>) {
        self.types.push(ty);
        self.attributes.push(attributes);
    }

    fn parse_one(&mut self, parser: &mut OpParser<'_, 'c>) -> Result<()> {
        self.push(parser.ty()?, parser.optional_dictionary()?);
        Ok(())
    }

    /// Gives the op the attributes as an array called `name`, unless there are none.
    fn add_attributes(&self, parser: &mut OpParser<'_, 'c>, name: &str) -> Result<()> {
        if self.attributes.iter().flatten().all(|it| it.entries().is_empty()) {
            return Ok(());
        }
        let empty = DictionaryAttr::empty(parser.context());
        let items: Few<Attribute> = self.attributes.iter().map(|it| it.unwrap_or(empty).into()).collect();
        parser.add_attribute(name, ArrayAttr::new(parser.context(), &items)?)
    }
}

/// `(%a: i32 {x.y}, ...) -> (f32 {x.z})`, as it was read.
#[derive(Default)]
pub(crate) struct Signature<'c> {
    pub inputs: Slots<'c>,
    pub results: Slots<'c>,
    pub is_variadic: bool,
    /// Empty if the inputs have no names.
    arguments: Few<Argument<'c>>,
}

impl<'c> Signature<'c> {
    /// Reads one, and gives the op `arg_attrs` and `res_attrs` if it needs them.
    pub fn parse(parser: &mut OpParser<'_, 'c>, allow_variadic: bool) -> Result<Self> {
        let mut signature = Self::default();
        parser.list(Delimiter::Paren, |parser| signature.parse_input(parser, allow_variadic))?;
        if parser.eat(Punct::Arrow) {
            match parser.at(Punct::LParen) {
                true => parser.list(Delimiter::Paren, |parser| signature.results.parse_one(parser))?,
                false => signature.results.push(parser.ty()?, None),
            }
        }
        signature.inputs.add_attributes(parser, "arg_attrs")?;
        signature.results.add_attributes(parser, "res_attrs")?;
        Ok(signature)
    }

    fn parse_input(&mut self, parser: &mut OpParser<'_, 'c>, allow_variadic: bool) -> Result<()> {
        if self.is_variadic {
            return Err(parser.error("variadic arguments must be in the end of the argument list"));
        }
        if allow_variadic && parser.eat(Punct::Ellipsis) {
            self.is_variadic = true;
            return Ok(());
        }
        let named = if self.inputs.types.is_empty() { parser.at_operand() } else { !self.arguments.is_empty() };
        if named {
            let argument = parser.argument(true)?;
            self.inputs.push(argument.ty, argument.attributes);
            self.arguments.push(argument);
            return Ok(());
        }
        if parser.at_operand() {
            return Err(parser.error("expected type instead of SSA identifier"));
        }
        self.inputs.parse_one(parser)?;
        parser.skip_location()
    }

    /// Reads the body if there is one, and adds the op's region either way.
    pub fn parse_body(&self, parser: &mut OpParser<'_, 'c>) -> Result<()> {
        let region = if parser.at_region() {
            let start = parser.position();
            let region = parser.region(&self.arguments)?;
            if parser.ir().region(region)?.is_empty() {
                return Err(parser.error_at(start, "expected non-empty function body"));
            }
            region
        } else {
            parser.empty_region()?
        };
        parser.add_region(region);
        Ok(())
    }
}

/// The attributes of each argument or result, from the array `name`.
fn slot_attributes<'c>(op: Op<'_, 'c>, name: &str) -> impl Fn(usize) -> &'c [NamedAttribute<'c>] + use<'c> {
    let items = op.inherent(name).and_then(Attribute::dyn_cast).map_or(&[][..], ArrayAttr::items);
    move |index| items.get(index).and_then(|item| item.dyn_cast()).map_or(&[][..], DictionaryAttr::entries)
}

/// Writes what [`Signature::parse`] reads.
pub(crate) fn print_signature<'c>(
    printer: &mut OpPrinter<'_, 'c>,
    op: Op<'_, 'c>,
    inputs: &[Type<'c>],
    is_variadic: bool,
    results: &[Type<'c>],
) -> Result<()> {
    let attributes = slot_attributes(op, "arg_attrs");
    printer.write("(");
    if op.region(0)?.is_empty() {
        print_slots(printer, inputs, &attributes);
    } else {
        let arguments = entry(op, 0)?.arguments();
        require!(op, arguments.clone().types().eq(inputs.iter().copied()), "has a body that does not fit its type");
        printer.list(arguments.enumerate(), |printer, (index, argument)| {
            printer.region_argument(argument, attributes(index), true);
        });
    }
    printer.write(match (is_variadic, inputs) {
        (false, _) => ")",
        (true, []) => "...)",
        (true, _) => ", ...)",
    });
    let attributes = slot_attributes(op, "res_attrs");
    match results {
        [] => {}
        [only] if !only.isa::<FunctionType>() && attributes(0).is_empty() => printer.arrow_types([*only]),
        _ => {
            printer.write(" -> (");
            print_slots(printer, results, &attributes);
            printer.write(")");
        }
    }
    Ok(())
}

fn print_slots<'c>(
    printer: &mut OpPrinter<'_, 'c>,
    types: &[Type<'c>],
    attributes: &dyn Fn(usize) -> &'c [NamedAttribute<'c>],
) {
    printer.list(types.iter().enumerate(), |printer, (index, &ty)| {
        printer.ty(ty);
        printer.optional_dictionary(attributes(index), &[]);
    });
}

/// Writes what [`Signature::parse_body`] reads.
pub(crate) fn print_function_body<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>) -> Result<()> {
    let body = op.region(0)?;
    if !body.is_empty() {
        printer.write(" ");
        printer.region(body, RegionStyle::new(false, true));
    }
    Ok(())
}
