//! The source of a dialect's classes, piece by piece.

use ferrule_generate::python::{self, Item};
use ferrule_ir::dialect::signature::{AttributeSignature, HostValue, KindSignature};
use ferrule_ir::{Context, TypeId};
use pyo3::prelude::*;

use crate::casting::KindObject;
use crate::context::ContextObject;
use crate::error::{Fault, Res};
use crate::scope::Cx;

/// The enums, types, attributes and ops of a dialect. Its methods take the position of one among `items`.
#[pyclass(frozen, name = "_DialectCode", module = "ferrule._native")]
pub struct DialectCode {
    module: python::Module,
    items: Vec<(Item, Option<TypeId>)>,
}

impl DialectCode {
    fn of(context: &Context, name: &str) -> Res<Self> {
        let found = context.load_available_dialect(name)?;
        let dialect = found.ok_or_else(|| Fault::value(format!("Dialect '{name}' not found")))?;
        let module = python::Module::new(dialect.signature()).map_err(|error| Fault::value(error.message()))?;
        let signature = module.dialect();
        let with_kind = |item| {
            let kind = match item {
                Item::Type(index) => Some(context.type_definition(&signature.types[index].name.to_string())?),
                Item::Attribute(at) => Some(context.attribute_definition(&signature.attributes[at].name.to_string())?),
                Item::Enum(_) | Item::Op(_) => None,
            };
            Ok((item, kind.map(|kind| kind.type_id())))
        };
        Ok(Self { items: module.items().map(with_kind).collect::<Res<_>>()?, module })
    }

    fn item(&self, index: usize) -> Res<(Item, Option<TypeId>)> {
        self.items.get(index).copied().ok_or_else(|| Fault::value(format!("the dialect has no item #{index}")))
    }
}

#[pymethods]
impl DialectCode {
    /// That of the dialect which `context` has by this name, or else of the one that ships.
    #[new]
    #[pyo3(signature = (name, context=None))]
    fn new(name: &str, context: Option<&Bound<'_, ContextObject>>) -> Res<Self> {
        if let Some(context) = context {
            return Self::of(Cx(context).core(), name);
        }
        let context = Context::new();
        context.append_registry(ferrule_dialects::registry());
        Self::of(&context, name)
    }

    /// The dialect's name.
    #[getter]
    fn name(&self) -> &str {
        &self.module.dialect().name
    }

    /// The documentation of its module.
    #[getter]
    fn doc(&self) -> String {
        self.module.doc()
    }

    /// For each, the table and the key that it has in the description, and the names that it defines.
    fn items(&self) -> Vec<(&'static str, &str, Vec<String>)> {
        let dialect = self.module.dialect();
        let describe = |&(item, _): &(Item, _)| {
            let (table, name) = match item {
                Item::Enum(index) => ("enums", &dialect.enums[index].name),
                Item::Type(index) => ("types", &dialect.types[index].name),
                Item::Attribute(index) => ("attributes", &dialect.attributes[index].name),
                Item::Op(index) => ("ops", &dialect.ops[index].name),
            };
            (table, &*name.short, self.module.names(item))
        };
        self.items.iter().map(describe).collect()
    }

    fn source(&self, index: usize) -> Res<String> {
        Ok(self.module.source(self.item(index)?.0))
    }

    fn typeid(&self, index: usize) -> Res<Option<KindObject>> {
        Ok(self.item(index)?.1.map(KindObject))
    }

    /// The name, the Python name and the shape of each attribute of an op, or of each parameter of a kind.
    fn parts(&self, index: usize) -> Res<Vec<(&str, String, Vec<String>)>> {
        fn of_kind(kind: &KindSignature) -> (&[AttributeSignature], Vec<String>) {
            (&kind.parameters, python::parameter_names(kind))
        }
        let dialect = self.module.dialect();
        let (parts, names) = match self.item(index)?.0 {
            Item::Enum(_) => return Ok(Vec::new()),
            Item::Type(index) => of_kind(&dialect.types[index]),
            Item::Attribute(index) => of_kind(&dialect.attributes[index]),
            Item::Op(index) => (&dialect.ops[index].attributes[..], python::attribute_names(&dialect.ops[index])),
        };
        Ok(parts.iter().zip(names).map(|(it, name)| (&*it.name, name, python::shape(&it.value))).collect())
    }

    /// The attribute builders that the dialect names for its enums and for attributes that wrap one, with their shapes.
    fn builders(&self) -> Vec<(String, Vec<String>)> {
        let (dialect, mut all) = (self.module.dialect(), Vec::new());
        for it in &dialect.enums {
            all.extend(it.builder.clone().map(|name| (name, python::shape(&HostValue::Enum(it.name.clone())))));
        }
        for kind in &dialect.attributes {
            if let (Some(name), Some(enumeration)) = (&kind.builder, kind.wrapped_enum().cloned()) {
                let shape = python::shape(&HostValue::WrappedEnum { kind: kind.name.clone(), enumeration });
                all.extend([(format!("{}.{name}", dialect.name), shape.clone()), (name.clone(), shape)]);
            }
        }
        all
    }
}
