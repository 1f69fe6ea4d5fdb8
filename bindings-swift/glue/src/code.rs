//! Swift's hooks and methods as the core calls them, and interfaces.

use std::sync::Arc;

use ferrule_c::FrlPosition;
use ferrule_host::{AttributeHandle, Call, HostCode, SharedContext, TypeHandle};
use ferrule_ir::dialect::SymbolTables;
use ferrule_ir::interface::{self as core, InterfaceDescription, Tool};
use ferrule_ir::{Context, Error, Ir, OpId, Result, SymbolRefAttr};

use crate::callback::{OpCallback, Parts, invalid};
use crate::context::Session;
use crate::error::{Failure, Outcome};
use crate::syntax::{self, Piece, Reader};

/// An argument or a result.
#[derive(Clone, uniffi::Enum)]
pub enum Datum {
    Nothing,
    Flag {
        flag: bool,
    },
    Number {
        number: i64,
    },
    Text {
        text: String,
    },
    OfType {
        word: u64,
    },
    Attribute {
        word: u64,
    },
    Op {
        id: u64,
    },
    Value {
        id: u64,
    },
    Block {
        id: u64,
    },
    Region {
        id: u64,
    },
    /// At the C ABI's `side` of an op or a block.
    Place {
        side: i32,
        anchor: u64,
    },
    List {
        items: Vec<Datum>,
    },
    /// With a directive's arguments, whose values are the reader's operand numbers.
    Reading {
        reader: Arc<Reader>,
        arguments: Vec<Parts>,
    },
    Writing {
        arguments: Vec<Parts>,
    },
    /// The symbols that the op refers to, by the names of its attributes.
    Symbols {
        parts: Parts,
    },
}

#[derive(uniffi::Record)]
pub struct Reply {
    pub result: Datum,
    /// What a printer was given.
    pub pieces: Vec<Piece>,
    /// A directive's arguments, once they are read.
    pub arguments: Vec<Parts>,
}

#[uniffi::export(with_foreign)]
pub trait DataCallback: Send + Sync {
    fn call(&self, context: u64, name: String, data: Vec<Datum>) -> Outcome<Reply>;
}

#[derive(uniffi::Enum)]
pub enum Code {
    /// Only for a hook that takes one op, and gives a bool or nothing.
    OfOp {
        callback: Arc<dyn OpCallback>,
    },
    OfData {
        callback: Arc<dyn DataCallback>,
        methods: Vec<String>,
    },
}

impl Datum {
    fn new(datum: &core::Datum<'_>, tool: &Self) -> Self {
        match *datum {
            core::Datum::Nothing => Self::Nothing,
            core::Datum::Bool(flag) => Self::Flag { flag },
            core::Datum::Integer(number) => Self::Number { number },
            core::Datum::String(ref text) => Self::Text { text: text.clone() },
            core::Datum::Type(ty) => Self::OfType { word: TypeHandle::pack(ty) },
            core::Datum::Attribute(it) => Self::Attribute { word: AttributeHandle::pack(it) },
            core::Datum::Op(id) => Self::Op { id: id.to_bits() },
            core::Datum::Value(id) => Self::Value { id: id.to_bits() },
            core::Datum::Block(id) => Self::Block { id: id.to_bits() },
            core::Datum::Region(id) => Self::Region { id: id.to_bits() },
            core::Datum::Builder(position) => {
                let place = FrlPosition::new(Default::default(), position);
                Self::Place { side: place.side, anchor: place.id }
            }
            core::Datum::List(ref items) => Self::List { items: items.iter().map(|it| Self::new(it, tool)).collect() },
            core::Datum::Tool => tool.clone(),
        }
    }

    fn get<'c>(self, shared: &SharedContext, context: &'c Context) -> Result<core::Datum<'c>> {
        let in_ir = |get: &dyn Fn(&Ir<'_>) -> core::Datum<'c>| shared.read(|ir| Ok::<_, Error>(get(ir)));
        Ok(match self {
            Self::Nothing => core::Datum::Nothing,
            Self::Flag { flag } => core::Datum::Bool(flag),
            Self::Number { number } => core::Datum::Integer(number),
            Self::Text { text } => core::Datum::String(text),
            Self::OfType { word } => core::Datum::Type(TypeHandle::unpack(context, word)?),
            Self::Attribute { word } => core::Datum::Attribute(AttributeHandle::unpack(context, word)?),
            Self::Op { id } => in_ir(&|ir| core::Datum::Op(ir.op_id(id)))?,
            Self::Value { id } => in_ir(&|ir| core::Datum::Value(ir.value_id(id)))?,
            Self::Block { id } => in_ir(&|ir| core::Datum::Block(ir.block_id(id)))?,
            Self::Region { id } => in_ir(&|ir| core::Datum::Region(ir.region_id(id)))?,
            Self::Place { side, anchor } => {
                let place = FrlPosition { context: Default::default(), id: anchor, side };
                core::Datum::Builder(shared.read(|ir| place.get(place.context, ir))?)
            }
            Self::List { items } => {
                core::Datum::List(items.into_iter().map(|it| it.get(shared, context)).collect::<Result<_>>()?)
            }
            Self::Reading { .. } | Self::Writing { .. } | Self::Symbols { .. } => core::Datum::Tool,
        })
    }
}

fn symbols_of<'c>(ir: &Ir<'c>, op: Option<OpId>, tables: &mut SymbolTables<'c>) -> Result<Datum> {
    let (op, mut parts) = (ir.op(op.ok_or_else(|| invalid("there is no op to look from"))?)?, Parts::default());
    for entry in op.attributes() {
        if let Some(symbol) = entry.value.dyn_cast::<SymbolRefAttr<'_>>().and_then(|it| tables.lookup(op, it).found()) {
            parts = parts.op(symbol.id());
            parts.names.push(entry.name.to_string());
        }
    }
    Ok(Datum::Symbols { parts })
}

impl HostCode for Code {
    fn provides(&self, method: &str) -> bool {
        matches!(self, Self::OfData { methods, .. } if methods.iter().any(|name| name == method))
    }

    fn call<'c>(&self, Call { shared, context, name, values, tool }: Call<'_, '_, 'c>) -> Result<core::Datum<'c>> {
        let op = values.iter().find_map(|value| if let core::Datum::Op(id) = value { Some(*id) } else { None });
        let callback = match self {
            Self::OfData { callback, .. } => callback,
            Self::OfOp { callback } => {
                let answer =
                    callback.call(context.number(), op.map_or(0, OpId::to_bits)).map_err(Failure::into_error)?;
                return Ok(if name == "verify" { core::Datum::Nothing } else { core::Datum::Bool(answer) });
            }
        };
        let run = |tool: Datum| {
            let data = values.iter().map(|value| Datum::new(value, &tool)).collect();
            callback.call(context.number(), name.to_owned(), data).map_err(Failure::into_error)
        };
        let result = match tool {
            Tool::None => run(Datum::Nothing)?.result,
            Tool::Parser(parser) => syntax::read_plain(parser, &run)?,
            Tool::OpParser(parser, arguments) => syntax::read_op(parser, arguments.unwrap_or_default(), &run)?,
            Tool::Printer(printer) => syntax::write_plain(printer, &run)?,
            Tool::OpPrinter(printer, arguments) => syntax::write_op(printer, op, arguments.unwrap_or_default(), &run)?,
            Tool::Symbols(tables) => run(shared.read_in(context, |ir| symbols_of(ir, op, tables))?)?.result,
        };
        result.get(shared, context)
    }
}

#[uniffi::export]
impl Session {
    fn declare_interface(&self, name: &str, subject: &str, methods: Vec<String>) -> Outcome<()> {
        self.context().declare_interface(name, InterfaceDescription::new(subject.parse()?, methods)?)?;
        Ok(())
    }

    fn attach_interface(
        &self,
        name: &str,
        target: &str,
        methods: Vec<String>,
        callback: Arc<dyn DataCallback>,
    ) -> Outcome<()> {
        Ok(self.0.attach(name, target, &methods, Code::OfData { callback, methods: methods.clone() })?)
    }

    fn implements(&self, name: &str, subject: Datum) -> Outcome<bool> {
        Ok(self.0.implements(name, &subject.get(&self.0, self.context())?)?)
    }

    /// Hands the result to `receiver` while all that it names is still alive.
    fn call_method(&self, name: &str, method: &str, data: Vec<Datum>, receiver: Arc<dyn DataCallback>) -> Outcome<()> {
        let values = data.into_iter().map(|it| it.get(&self.0, self.context())).collect::<Result<_>>()?;
        Ok(self.0.call_method((name, method), values, Tool::None, |result| {
            let given = vec![Datum::new(&result, &Datum::Nothing)];
            receiver.call(self.context().number(), String::new(), given).map(drop).map_err(Failure::into_error)
        })?)
    }
}
