//! Dialects, and their types and attributes

use ferrule_ir::dialect::{Dialect, DialectDefinition, DialectRegistry, EnumDefinition, Hooks, KindDefinition};
use ferrule_ir::text::Source;
use ferrule_ir::{Attribute, Context, Element, Identifier};

use crate::kinds::FrlTypeId;
use crate::raw::*;
use crate::text::FrlSink;

/// A dialect's description and its hooks. Any number of contexts may load it.
pub struct FrlDialect {
    definition: DialectDefinition,
    pub(crate) hooks: Hooks,
}

impl FrlDialect {
    fn new(definition: DialectDefinition) -> Self {
        Self { definition, hooks: Hooks::new() }
    }

    fn complete(dialect: Option<&Self>) -> Result<DialectDefinition> {
        required(dialect, "dialect").map(|it| it.definition.clone().with_hooks(it.hooks.clone()))
    }
}

/// Reads a dialect's description from TOML. `name` is the file name for errors.
#[unsafe(no_mangle)]
pub extern "C" fn frl_dialect_create(
    toml: FrlString,
    name: FrlString,
    error: *mut FrlError,
) -> Option<Box<FrlDialect>> {
    create(error, || {
        let source = Source::from_bytes(name.text()?, toml.bytes()?)?;
        DialectDefinition::from_toml(source.text(), source.name()).map(FrlDialect::new)
    })
}

/// The same for a file.
#[unsafe(no_mangle)]
pub extern "C" fn frl_dialect_create_from_file(path: FrlString, error: *mut FrlError) -> Option<Box<FrlDialect>> {
    create(error, || DialectDefinition::from_file(path.path()?).map(FrlDialect::new))
}

/// Ends the caller's ownership. Its hooks live on in the contexts that have it.
#[unsafe(no_mangle)]
pub extern "C" fn frl_dialect_destroy(dialect: Option<Box<FrlDialect>>) {
    drop(dialect);
}

/// Its name, until it is destroyed.
#[unsafe(no_mangle)]
pub extern "C" fn frl_dialect_name(dialect: Option<&FrlDialect>, error: *mut FrlError) -> FrlString {
    call(error, || Ok(required(dialect, "dialect")?.definition.name()))
}

/// Loads a dialect, with the hooks that it has now. Loading an equal one again replaces its hooks.
#[unsafe(no_mangle)]
pub extern "C" fn frl_context_load_dialect(
    context: FrlContext,
    dialect: Option<&FrlDialect>,
    error: *mut FrlError,
) -> FrlStatus {
    status(error, || {
        let definition = FrlDialect::complete(dialect)?;
        context.shared()?.load_dialect(&definition).map(drop)
    })
}

/// Has the context load a dialect when it is first named.
#[unsafe(no_mangle)]
pub extern "C" fn frl_context_offer_dialect(
    context: FrlContext,
    dialect: Option<&FrlDialect>,
    error: *mut FrlError,
) -> FrlStatus {
    status(error, || {
        let mut registry = DialectRegistry::new();
        registry.insert(FrlDialect::complete(dialect)?);
        context.get().map(|context| context.append_registry(&registry))
    })
}

pub(crate) fn available<'c>(context: &'c Context, name: &str) -> Result<&'c Dialect<'c>> {
    let missing = || Error::new(ErrorKind::Dialect, format!("the context has no dialect named '{name}'"));
    context.load_available_dialect(name)?.ok_or_else(missing)
}

/// Loads a standard or an offered dialect now.
#[unsafe(no_mangle)]
pub extern "C" fn frl_context_load_dialect_named(
    context: FrlContext,
    name: FrlString,
    error: *mut FrlError,
) -> FrlStatus {
    status(error, || {
        context.shared()?.write(|ir| available(ir.context(), name.text()?).map(|_| ir.adopt_loaded_dialects()))
    })
}

/// Whether a dialect is loaded.
#[unsafe(no_mangle)]
pub extern "C" fn frl_context_has_loaded(context: FrlContext, name: FrlString, error: *mut FrlError) -> bool {
    call(error, || Ok(context.get()?.loaded_dialect(name.text()?).is_some()))
}

/// Copies out the names of the dialects that are loaded or would load.
#[unsafe(no_mangle)]
pub extern "C" fn frl_context_dialect_names(
    context: FrlContext,
    names: *mut FrlString,
    capacity: usize,
    error: *mut FrlError,
) -> usize {
    call(error, || {
        let context = context.get()?;
        let kept = |name: &String| Ok(Identifier::new(context, name)?.as_str().into());
        copy_out(names, capacity, context.dialect_names().iter().map(kept).collect::<Result<Vec<_>>>()?.into_iter())
    })
}

/// Writes a dialect's description as TOML, which is how a binding learns its ops and kinds.
#[unsafe(no_mangle)]
pub extern "C" fn frl_context_print_dialect(
    context: FrlContext,
    name: FrlString,
    sink: FrlSink,
    error: *mut FrlError,
) -> FrlStatus {
    status(error, || sink.send(available(context.get()?, name.text()?)?.description().to_toml()?))
}

/// The name of the loaded dialect that the identifier's prefix names, or the empty string.
#[unsafe(no_mangle)]
pub extern "C" fn frl_identifier_dialect_name(identifier: FrlIdentifier, error: *mut FrlError) -> FrlString {
    call(error, || Ok(identifier.get()?.dialect().map_or("", Dialect::name)))
}

/// The id of a dialect's kind of type, by a name such as `ex.real`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_type_id_find(context: FrlContext, name: FrlString, error: *mut FrlError) -> FrlTypeId {
    call(error, || Ok(context.get()?.type_definition(name.text()?)?.type_id().to_raw()))
}

/// The id of a dialect's kind of attribute.
#[unsafe(no_mangle)]
pub extern "C" fn frl_attribute_id_find(context: FrlContext, name: FrlString, error: *mut FrlError) -> FrlTypeId {
    call(error, || Ok(context.get()?.attribute_definition(name.text()?)?.type_id().to_raw()))
}

fn arranged<'c>(kind: &KindDefinition<'c>, named: List<FrlNamedAttribute>) -> Result<Vec<Attribute<'c>>> {
    kind.arrange_parameters(&named.map(|it| Ok((it.name.get()?.as_str(), it.value.get()?)))?)
}

/// A dialect's type, from its parameters in order. Each parameter is an attribute.
#[unsafe(no_mangle)]
pub extern "C" fn frl_dialect_type_get(
    context: FrlContext,
    name: FrlString,
    parameters: List<FrlAttribute>,
    error: *mut FrlError,
) -> FrlType {
    call(error, || context.get()?.type_definition(name.text()?)?.new_type(parameters.values()?))
}

/// The same from parameters by name, of which those with a default may be left out.
#[unsafe(no_mangle)]
pub extern "C" fn frl_dialect_type_get_named(
    context: FrlContext,
    name: FrlString,
    parameters: List<FrlNamedAttribute>,
    error: *mut FrlError,
) -> FrlType {
    call(error, || context.get()?.type_definition(name.text()?).and_then(|it| it.new_type(&arranged(it, parameters)?)))
}

/// A dialect's attribute, from its parameters in order.
#[unsafe(no_mangle)]
pub extern "C" fn frl_dialect_attr_get(
    context: FrlContext,
    name: FrlString,
    parameters: List<FrlAttribute>,
    error: *mut FrlError,
) -> FrlAttribute {
    call(error, || context.get()?.attribute_definition(name.text()?)?.new_attribute(parameters.values()?))
}

/// The same from parameters by name, of which those with a default may be left out.
#[unsafe(no_mangle)]
pub extern "C" fn frl_dialect_attr_get_named(
    context: FrlContext,
    name: FrlString,
    parameters: List<FrlNamedAttribute>,
    error: *mut FrlError,
) -> FrlAttribute {
    call(error, || {
        context.get()?.attribute_definition(name.text()?).and_then(|it| it.new_attribute(&arranged(it, parameters)?))
    })
}

fn parameter<'c>(element: Element<'c>, values: &[Attribute<'c>], name: FrlString) -> Result<Option<Attribute<'c>>> {
    let builtin = || Error::new(ErrorKind::WrongKind, "only a type or attribute of a loaded dialect has parameters");
    Ok(values.get(element.definition().ok_or_else(builtin)?.parameter_index(name.text()?)?).copied())
}

/// The parameters of a dialect's type. Any other type has none.
#[unsafe(no_mangle)]
pub extern "C" fn frl_type_parameters(ty: FrlType, error: *mut FrlError) -> List<FrlAttribute> {
    call(error, || Ok(ty.get()?.parameters()))
}

/// One of them by name.
#[unsafe(no_mangle)]
pub extern "C" fn frl_type_parameter(ty: FrlType, name: FrlString, error: *mut FrlError) -> FrlAttribute {
    call(error, || ty.get().and_then(|it| parameter(it.into(), it.parameters(), name)))
}

/// The parameters of a dialect's attribute. Any other attribute has none.
#[unsafe(no_mangle)]
pub extern "C" fn frl_attribute_parameters(attribute: FrlAttribute, error: *mut FrlError) -> List<FrlAttribute> {
    call(error, || Ok(attribute.get()?.parameters()))
}

/// One of them by name.
#[unsafe(no_mangle)]
pub extern "C" fn frl_attribute_parameter(
    attribute: FrlAttribute,
    name: FrlString,
    error: *mut FrlError,
) -> FrlAttribute {
    call(error, || attribute.get().and_then(|it| parameter(it.into(), it.parameters(), name)))
}

fn enumeration<'c>(context: &'c Context, name: &str) -> Result<&'c EnumDefinition<'c>> {
    let missing = || invalid(format!("there is no enum named '{name}'"));
    let (dialect, own) = name.split_once('.').ok_or_else(missing)?;
    available(context, dialect)?.enumeration(own).ok_or_else(missing)
}

/// The number of an enum's case. `name` is that of the dialect, a dot, and that of the enum.
#[unsafe(no_mangle)]
pub extern "C" fn frl_enum_case(context: FrlContext, name: FrlString, keyword: FrlString, error: *mut FrlError) -> u64 {
    call(error, || {
        let (name, keyword) = (name.text()?, keyword.text()?);
        enumeration(context.get()?, name)?
            .case(keyword)
            .ok_or_else(|| invalid(format!("'{name}' has no case '{keyword}'")))
    })
}

/// The attribute for a case of an enum, or for a set of its flags.
#[unsafe(no_mangle)]
pub extern "C" fn frl_enum_attr_get(
    context: FrlContext,
    name: FrlString,
    value: u64,
    error: *mut FrlError,
) -> FrlAttribute {
    call(error, || enumeration(context.get()?, name.text()?)?.attribute(value))
}

/// Undoes `frl_enum_attr_get`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_enum_attr_value(attribute: FrlAttribute, name: FrlString, error: *mut FrlError) -> u64 {
    call(error, || {
        let (attribute, name) = (attribute.get()?, name.text()?);
        let other = || Error::new(ErrorKind::WrongKind, format!("{attribute} is not a value of '{name}'"));
        enumeration(attribute.context(), name)?.value(attribute).ok_or_else(other)
    })
}
