//! The syntax of a function: its arguments, its results, their attributes, and its body.

use super::{Argument, Delimiter, OpParser, OpPrinter, Punct, RegionStyle};
use crate::dialect::description::FunctionDescription;
use crate::{
    ArrayAttr, Attribute, DictionaryAttr, FunctionType, NamedAttribute, Op, Result, StringAttr, Type, TypeAttr,
};

type Few<T> = smallvec::SmallVec<[T; 8]>;

/// The attributes that hold a dictionary for each argument, and for each result.
type Lists<'a> = [&'a str; 2];

const USUAL: Lists<'_> = ["arg_attrs", "res_attrs"];

fn lists(function: &FunctionDescription) -> Lists<'_> {
    [
        function.argument_attributes.as_deref().unwrap_or(USUAL[0]),
        function.result_attributes.as_deref().unwrap_or(USUAL[1]),
    ]
}

/// Reads `private @name(%a: i32) -> f32 attributes {...} {...}`.
pub(super) fn parse(parser: &mut OpParser<'_, '_>, function: &FunctionDescription) -> Result<()> {
    let context = parser.context();
    if let Some(visibility @ ("public" | "private" | "nested")) = parser.peek_keyword() {
        parser.advance();
        parser.add_attribute("sym_visibility", StringAttr::new(context, visibility))?;
    }
    let name = parser.symbol_name()?;
    parser.add_attribute("sym_name", name)?;
    let signature = Signature::parse_into(parser, false, lists(function))?;
    let ty = FunctionType::new(context, &signature.inputs.types, &signature.results.types)?;
    parser.add_attribute(&function.signature, TypeAttr::new(ty.into())?)?;

    let (start, known) = (parser.position(), parser.op.attributes.len());
    parser.attribute_dict_with_keyword()?;
    let mut names = parser.op.attributes.iter().skip(known).map(|entry| entry.name.as_str());
    if let Some(name) = names.find(|name| ["sym_name", "sym_visibility", &function.signature].contains(name)) {
        let cause = "is an inferred attribute and should not be specified in the explicit attribute dictionary";
        return Err(parser.error_at(start, format!("'{name}' {cause}")));
    }
    signature.parse_body(parser)
}

/// Writes what [`parse`] reads.
pub(super) fn print<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>, function: &FunctionDescription) -> Result<()> {
    let ty: FunctionType = op.inherent_as::<TypeAttr>(function.signature.as_str())?.value().cast()?;
    printer.write(" ");
    if let Some(visibility) = op.attribute("sym_visibility") {
        printer.keyword_or_string(visibility.cast::<StringAttr>()?.bytes());
        printer.write(" ");
    }
    printer.symbol_name(op.symbol_name().ok_or_else(|| op.error("has no name"))?.bytes());
    let lists @ [arguments, results] = lists(function);
    print_from(printer, op, (ty.inputs(), false, ty.results()), lists)?;
    let spelled = ["sym_name", "sym_visibility", &function.signature, arguments, results];
    printer.attribute_dictionary_with_keyword(op, &spelled);
    print_function_body(printer, op)
}

/// Types that may each have attributes.
#[derive(Default)]
pub struct Slots<'c> {
    /// The types.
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
pub struct Signature<'c> {
    /// What it takes.
    pub inputs: Slots<'c>,
    /// What it gives.
    pub results: Slots<'c>,
    /// Whether the inputs end in `...`.
    pub is_variadic: bool,
    /// Empty if the inputs have no names.
    arguments: Few<Argument<'c>>,
}

impl<'c> Signature<'c> {
    /// Reads one, and gives the op `arg_attrs` and `res_attrs` if it needs them.
    pub fn parse(parser: &mut OpParser<'_, 'c>, allow_variadic: bool) -> Result<Self> {
        Self::parse_into(parser, allow_variadic, USUAL)
    }

    fn parse_into(parser: &mut OpParser<'_, 'c>, allow_variadic: bool, lists: Lists<'_>) -> Result<Self> {
        let mut signature = Self::default();
        parser.list(Delimiter::Paren, |parser| signature.parse_input(parser, allow_variadic))?;
        if parser.eat(Punct::Arrow) {
            match parser.at(Punct::LParen) {
                true => parser.list(Delimiter::Paren, |parser| signature.results.parse_one(parser))?,
                false => signature.results.push(parser.ty()?, None),
            }
        }
        signature.inputs.add_attributes(parser, lists[0])?;
        signature.results.add_attributes(parser, lists[1])?;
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
    let items = op.attribute(name).and_then(Attribute::dyn_cast).map_or(&[][..], ArrayAttr::items);
    move |index| items.get(index).and_then(|item| item.dyn_cast()).map_or(&[][..], DictionaryAttr::entries)
}

/// Writes what [`Signature::parse`] reads.
pub fn print_signature<'c>(
    printer: &mut OpPrinter<'_, 'c>,
    op: Op<'_, 'c>,
    inputs: &[Type<'c>],
    is_variadic: bool,
    results: &[Type<'c>],
) -> Result<()> {
    print_from(printer, op, (inputs, is_variadic, results), USUAL)
}

fn print_from<'c>(
    printer: &mut OpPrinter<'_, 'c>,
    op: Op<'_, 'c>,
    (inputs, is_variadic, results): (&[Type<'c>], bool, &[Type<'c>]),
    lists: Lists<'_>,
) -> Result<()> {
    let attributes = slot_attributes(op, lists[0]);
    printer.write("(");
    if let Some(entry) = op.region(0)?.entry_block() {
        if !entry.arguments().types().eq(inputs.iter().copied()) {
            return Err(op.error("has a body that does not fit its type"));
        }
        printer.list(entry.arguments().enumerate(), |printer, (index, argument)| {
            printer.region_argument(argument, attributes(index), true);
        });
    } else {
        print_slots(printer, inputs, &attributes);
    }
    printer.write(match (is_variadic, inputs) {
        (false, _) => ")",
        (true, []) => "...)",
        (true, _) => ", ...)",
    });
    let attributes = slot_attributes(op, lists[1]);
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
pub fn print_function_body<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>) -> Result<()> {
    let body = op.region(0)?;
    if !body.is_empty() {
        printer.write(" ");
        printer.region(body, RegionStyle::new(false, true));
    }
    Ok(())
}
