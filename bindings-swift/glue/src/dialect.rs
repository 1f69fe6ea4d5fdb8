//! Loading dialects, with hooks that are Swift closures.

use std::collections::HashMap;
use std::sync::Arc;

use ferrule_ir::analysis::MemoryEffects;
use ferrule_ir::dialect::description::DialectDescription;
use ferrule_ir::dialect::{ConstantOp, DialectDefinition, Folded, Hooks, Lookup, Replacement, SymbolTables};
use ferrule_ir::{
    Attribute, DictionaryAttr, Element, Error, ErrorKind, Identifier, NamedAttribute, Op, Result, SymbolRefAttr,
};

use crate::callback::{OpCallback, Parts, PartsCallback, ask, editor, invalid, reading};
use crate::context::Session;
use crate::error::Outcome;
use crate::syntax::{self, ReadCallback, WriteCallback};

/// A description that Swift declared, key for key as TOML would have it.
#[derive(uniffi::Enum)]
pub enum Node {
    Text { text: String },
    Number { number: i64 },
    Flag { flag: bool },
    List { items: Vec<Node> },
    Table { entries: HashMap<String, Node> },
}

#[derive(uniffi::Enum)]
pub enum DialectSource {
    Declared { description: Node },
    Toml { text: String, name: String },
    File { path: String },
}

#[derive(uniffi::Enum)]
pub enum HookBody {
    Verify {
        callback: Arc<dyn OpCallback>,
    },
    Speculate {
        callback: Arc<dyn OpCallback>,
    },
    Canonicalize {
        callback: Arc<dyn OpCallback>,
    },
    /// Takes the op and then, by the names of its attributes, the symbols that they refer to.
    VerifySymbols {
        callback: Arc<dyn PartsCallback>,
    },
    /// Takes the op and its constant operands; gives a value or an attribute for each result.
    Fold {
        callback: Arc<dyn PartsCallback>,
    },
    /// Takes the operands' types and the named attributes; gives types.
    Infer {
        callback: Arc<dyn PartsCallback>,
    },
    /// Takes the op; gives values with their names.
    Names {
        callback: Arc<dyn PartsCallback>,
    },
    /// Takes the op; gives its effects as flags.
    Affect {
        callback: Arc<dyn PartsCallback>,
    },
    /// Takes a type; gives a type.
    Derive {
        callback: Arc<dyn PartsCallback>,
    },
    /// Takes a type or an attribute; answers if it holds.
    Predicate {
        callback: Arc<dyn PartsCallback>,
    },
    /// Takes the parameters.
    VerifyParameters {
        callback: Arc<dyn PartsCallback>,
    },
    /// Takes the op and one named attribute.
    VerifyAttribute {
        callback: Arc<dyn PartsCallback>,
    },
    /// Takes an attribute and a type; gives an op's name and the dictionary of its attributes.
    Materialize {
        callback: Arc<dyn PartsCallback>,
    },
    OpSyntax {
        read: Arc<dyn ReadCallback>,
        write: Arc<dyn WriteCallback>,
    },
    Directive {
        read: Arc<dyn ReadCallback>,
        write: Arc<dyn WriteCallback>,
    },
    ParameterSyntax {
        read: Arc<dyn ReadCallback>,
        write: Arc<dyn WriteCallback>,
    },
}

#[derive(uniffi::Record)]
pub struct NamedHook {
    pub name: String,
    pub body: HookBody,
}

impl From<Node> for toml::Value {
    fn from(node: Node) -> Self {
        match node {
            Node::Text { text } => text.into(),
            Node::Number { number } => number.into(),
            Node::Flag { flag } => flag.into(),
            Node::List { items } => items.into(),
            Node::Table { entries } => entries.into(),
        }
    }
}

impl DialectSource {
    fn define(self) -> Result<DialectDefinition> {
        match self {
            Self::Declared { description } => {
                let description = toml::Value::from(description).try_into::<DialectDescription>();
                DialectDefinition::new(description.map_err(|error| Error::new(ErrorKind::Dialect, error.to_string()))?)
            }
            Self::Toml { text, name } => DialectDefinition::from_toml(&text, &name),
            Self::File { path } => DialectDefinition::from_file(path),
        }
    }
}

fn named(entries: &[NamedAttribute<'_>]) -> Parts {
    let names = entries.iter().map(|entry| entry.name.to_string()).collect();
    Parts { names, ..Parts::default() }.attributes(entries.iter().map(|entry| Some(entry.value)))
}

fn ask_about(callback: &Arc<dyn PartsCallback>, op: Op<'_, '_>, mut parts: Parts) -> Result<Option<Parts>> {
    parts.ops.insert(0, op.id().to_bits());
    reading(op, |context| callback.call(context, parts))
}

fn verify_symbols<'c>(callback: &Arc<dyn PartsCallback>, op: Op<'_, 'c>, tables: &mut SymbolTables<'c>) -> Result<()> {
    let mut parts = Parts::default();
    for entry in op.attributes() {
        let Some(reference) = entry.value.dyn_cast::<SymbolRefAttr<'_>>() else { continue };
        match tables.lookup(op, reference) {
            Lookup::Found(symbol) => {
                parts = parts.op(symbol.id());
                parts.names.push(entry.name.to_string());
            }
            Lookup::Missing => {}
            Lookup::Unknown => return Ok(()),
        }
    }
    ask_about(callback, op, parts).map(drop)
}

fn fold<'c>(callback: &Arc<dyn PartsCallback>, op: Op<'_, 'c>, known: &[Option<Attribute<'c>>]) -> Result<Folded<'c>> {
    let Some(answer) = ask_about(callback, op, Parts::default().attributes(known.iter().copied()))? else {
        return Ok(Folded::Nothing);
    };
    let replacements =
        answer.given_attributes(op.context())?.into_iter().zip(answer.values).map(|(constant, value)| {
            constant.map_or_else(|| Replacement::Value(op.ir().value_id(value)), Replacement::Constant)
        });
    Ok(Folded::Several(replacements.collect()))
}

fn add_hook(hooks: &mut Hooks, NamedHook { name, body }: NamedHook) {
    let name = &name;
    match body {
        HookBody::Verify { callback } => {
            hooks.verify(name, move |op| reading(op, |context| callback.call(context, op.id().to_bits())).map(drop))
        }
        HookBody::Speculate { callback } => {
            hooks.speculate(name, move |op| reading(op, |context| callback.call(context, op.id().to_bits())))
        }
        HookBody::Canonicalize { callback } => hooks.canonicalize(name, editor(callback)),
        HookBody::VerifySymbols { callback } => {
            hooks.verify_symbols(name, move |op, tables| verify_symbols(&callback, op, tables))
        }
        HookBody::Fold { callback } => hooks.fold(name, move |op, constants| fold(&callback, op, constants)),
        HookBody::Infer { callback } => hooks.infer(name, move |known| {
            let parts = named(known.attributes()).types(known.operand_types());
            ask(&callback, known.context(), parts)?.unwrap_or_default().given_types(known.context())
        }),
        HookBody::Names { callback } => hooks.names(name, move |op, suggest| {
            let answer = ask_about(&callback, op, Parts::default())?.unwrap_or_default();
            answer.values.iter().zip(&answer.names).for_each(|(&value, name)| suggest(op.ir().value_id(value), name));
            Ok(())
        }),
        HookBody::Affect { callback } => hooks.affect(name, move |op| {
            let answer = ask_about(&callback, op, Parts::default())?.unwrap_or_default();
            MemoryEffects::from_bits(answer.flags).ok_or_else(|| invalid("the hook gave an effect that does not exist"))
        }),
        HookBody::Derive { callback } => hooks.derive(name, move |ty| {
            let answer = ask(&callback, ty.context(), Parts::default().types(&[ty]))?.unwrap_or_default();
            answer.given_types(ty.context())?.pop().ok_or_else(|| invalid("the hook gave no type"))
        }),
        HookBody::Predicate { callback } => hooks.predicate(name, move |element| {
            let parts = match element {
                Element::Type(ty) => Parts::default().types(&[ty]),
                Element::Attribute(attribute) => Parts::default().attributes([Some(attribute)]),
            };
            matches!(ask(&callback, element.context(), parts), Ok(Some(_)))
        }),
        HookBody::VerifyParameters { callback } => hooks.verify_parameters(name, move |context, parameters| {
            ask(&callback, context, Parts::default().attributes(parameters.iter().copied().map(Some))).map(drop)
        }),
        HookBody::VerifyAttribute { callback } => {
            hooks.verify_attribute(name, move |op, entry| ask_about(&callback, op, named(&[entry])).map(drop))
        }
        HookBody::Materialize { callback } => hooks.materialize(name, move |value, ty| {
            let context = ty.context();
            let answer = ask(&callback, context, Parts::default().attributes([Some(value)]).types(&[ty]))?;
            let answer = answer.unwrap_or_default();
            let ([name], [Some(attributes)]) = (&answer.names[..], &answer.given_attributes(context)?[..]) else {
                return Ok(None);
            };
            let attributes = attributes.cast::<DictionaryAttr<'_>>()?.entries().to_vec();
            Ok(Some(ConstantOp { name: Identifier::new(context, name)?, attributes }))
        }),
        HookBody::OpSyntax { read, write } => syntax::add_op_syntax(hooks, name, read, write),
        HookBody::Directive { read, write } => syntax::add_directive(hooks, name, read, write),
        HookBody::ParameterSyntax { read, write } => syntax::add_parameter_syntax(hooks, name, read, write),
    };
}

#[uniffi::export]
impl Session {
    fn load_dialect(&self, source: DialectSource, named_hooks: Vec<NamedHook>) -> Outcome<()> {
        let mut hooks = Hooks::new();
        if !named_hooks.is_empty() {
            hooks.keep_on_calling_thread();
        }
        named_hooks.into_iter().for_each(|hook| add_hook(&mut hooks, hook));
        self.0.load_dialect(&source.define()?.with_hooks(hooks))?;
        Ok(())
    }
}
