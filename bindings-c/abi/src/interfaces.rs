//! Interfaces

use std::ffi::c_void;
use std::sync::Arc;

use ferrule_host::{Call, HostCode, Pin, SharedContext};
use ferrule_ir::interface::{Datum, InterfaceDescription, Subject, Tool};
use ferrule_ir::{Context, Ir, Position};

use crate::building::FrlPosition;
use crate::hooks::FrlSymbolCache;
use crate::parsers::FrlParser;
use crate::printers::FrlPrinter;
use crate::raw::*;
use crate::text::FrlSink;

/// What a `FrlTerm` holds: one of `FRL_SORT_*`.
pub type FrlSort = i32;
pub const FRL_SORT_NOTHING: FrlSort = 0;
pub const FRL_SORT_BOOL: FrlSort = 1;
pub const FRL_SORT_INTEGER: FrlSort = 2;
pub const FRL_SORT_STRING: FrlSort = 3;
pub const FRL_SORT_TYPE: FrlSort = 4;
pub const FRL_SORT_ATTRIBUTE: FrlSort = 5;
pub const FRL_SORT_OP: FrlSort = 6;
pub const FRL_SORT_VALUE: FrlSort = 7;
pub const FRL_SORT_BLOCK: FrlSort = 8;
pub const FRL_SORT_REGION: FrlSort = 9;
pub const FRL_SORT_BUILDER: FrlSort = 10;
pub const FRL_SORT_LIST: FrlSort = 11;
pub const FRL_SORT_PARSER: FrlSort = 12;
pub const FRL_SORT_PRINTER: FrlSort = 13;
pub const FRL_SORT_SYMBOLS: FrlSort = 14;

const SUBJECTS: &[(i32, Subject)] =
    &[(FRL_SORT_OP, Subject::Op), (FRL_SORT_TYPE, Subject::Type), (FRL_SORT_ATTRIBUTE, Subject::Attribute)];

/// An argument or a result of a method. Only the field for its sort is used.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct FrlTerm {
    pub sort: FrlSort,
    /// For a bool too, as 0 or 1.
    pub integer: i64,
    pub string: FrlString,
    pub r#type: FrlType,
    pub attribute: FrlAttribute,
    pub op: FrlOp,
    pub value: FrlValue,
    pub block: FrlBlock,
    pub region: FrlRegion,
    pub builder: FrlPosition,
    /// For a list or a tuple.
    pub items: *const FrlTerm,
    pub count: usize,
    /// A `FrlParser`, a `FrlPrinter` or a `FrlSymbolCache`.
    pub tool: *mut c_void,
}

/// Takes the result of a method that C implements.
pub struct FrlReply<'c> {
    shared: FrlContext,
    context: &'c Context,
    result: Datum<'c>,
}

/// The result of a call. It keeps its context alive, and the ops, blocks, regions and values that it names.
pub struct FrlAnswer {
    shared: Arc<SharedContext>,
    pins: Vec<Pin>,
    shown: FrlTerm,
    _storage: Storage,
}

impl Drop for FrlAnswer {
    fn drop(&mut self) {
        self.pins.iter().for_each(|&pin| self.shared.unpin(pin));
    }
}

/// The code behind the methods of an interface.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct FrlImplementation {
    pub size: usize,
    pub data: *mut c_void,
    pub destroy: FrlDestructor,
    /// The names of the methods that it has. It may leave out only optional ones.
    pub methods: List<FrlString>,
    /// Runs `methods[method]`. The arguments start with the subject, and fit the signature. It gives a result with
    /// `frl_reply_set`.
    pub call: Option<
        extern "C" fn(
            data: *mut c_void,
            method: usize,
            arguments: *const FrlTerm,
            count: usize,
            reply: &mut FrlReply<'_>,
            error: *mut FrlError,
        ),
    >,
}

callback_tables!(FrlImplementation "implementation";);

/// What the pointers of some `FrlTerm`s lead to.
#[derive(Default)]
struct Storage {
    strings: Vec<String>,
    lists: Vec<Vec<FrlTerm>>,
}

impl Storage {
    fn show(&mut self, context: FrlContext, datum: &Datum<'_>, tool: FrlTerm) -> FrlTerm {
        let mut shown = FrlTerm::default();
        match *datum {
            Datum::Nothing => {}
            Datum::Bool(flag) => (shown.sort, shown.integer) = (FRL_SORT_BOOL, flag.into()),
            Datum::Integer(number) => (shown.sort, shown.integer) = (FRL_SORT_INTEGER, number),
            Datum::String(ref text) => {
                let text = text.clone();
                (shown.sort, shown.string) = (FRL_SORT_STRING, (&text).into());
                self.strings.push(text);
            }
            Datum::Type(ty) => (shown.sort, shown.r#type) = (FRL_SORT_TYPE, ty.into()),
            Datum::Attribute(it) => (shown.sort, shown.attribute) = (FRL_SORT_ATTRIBUTE, it.into()),
            Datum::Op(id) => (shown.sort, shown.op) = (FRL_SORT_OP, context.handle(id)),
            Datum::Value(id) => (shown.sort, shown.value) = (FRL_SORT_VALUE, context.handle(id)),
            Datum::Block(id) => (shown.sort, shown.block) = (FRL_SORT_BLOCK, context.handle(id)),
            Datum::Region(id) => (shown.sort, shown.region) = (FRL_SORT_REGION, context.handle(id)),
            Datum::Builder(at) => (shown.sort, shown.builder) = (FRL_SORT_BUILDER, FrlPosition::new(context, at)),
            Datum::List(ref items) => {
                let items: Vec<_> = items.iter().map(|item| self.show(context, item, tool)).collect();
                (shown.sort, shown.items, shown.count) = (FRL_SORT_LIST, items.as_ptr(), items.len());
                self.lists.push(items);
            }
            Datum::Tool => shown = tool,
        }
        shown
    }
}

impl FrlTerm {
    fn get<'c>(&self, shared: FrlContext, context: &'c Context, depth: usize) -> Result<Datum<'c>> {
        let in_ir = |get: &dyn Fn(&Ir<'_>) -> Result<Datum<'c>>| shared.shared()?.read(|ir| get(ir));
        Ok(match self.sort {
            FRL_SORT_NOTHING => Datum::Nothing,
            FRL_SORT_BOOL => Datum::Bool(self.integer != 0),
            FRL_SORT_INTEGER => Datum::Integer(self.integer),
            FRL_SORT_STRING => Datum::String(self.string.text()?.to_owned()),
            FRL_SORT_TYPE => Datum::Type(self.r#type.get_in(context)?),
            FRL_SORT_ATTRIBUTE => Datum::Attribute(self.attribute.get_in(context)?),
            FRL_SORT_OP => in_ir(&|ir| self.op.id_in(shared, ir).map(Datum::Op))?,
            FRL_SORT_VALUE => in_ir(&|ir| self.value.id_in(shared, ir).map(Datum::Value))?,
            FRL_SORT_BLOCK => in_ir(&|ir| self.block.id_in(shared, ir).map(Datum::Block))?,
            FRL_SORT_REGION => in_ir(&|ir| self.region.id_in(shared, ir).map(Datum::Region))?,
            FRL_SORT_BUILDER => in_ir(&|ir| self.builder.get(shared, ir).map(Datum::Builder))?,
            FRL_SORT_LIST => {
                let (items, depth) = (List::new(self.items, self.count).get()?, Datum::deeper(depth)?);
                Datum::List(items.iter().map(|item| item.get(shared, context, depth)).collect::<Result<_>>()?)
            }
            FRL_SORT_PARSER | FRL_SORT_PRINTER | FRL_SORT_SYMBOLS => Datum::Tool,
            other => return Err(invalid(format!("{other} is not a valid sort"))),
        })
    }

    /// The parser, printer or symbols that it holds, for a further call.
    fn lend<'a, 'c>(&self, context: FrlContext) -> Result<Tool<'a, 'a, 'c>> {
        let (own, tool) = match self.sort {
            FRL_SORT_PARSER => required(object(self.tool.cast::<FrlParser<'a, 'a, 'c>>()), "parser")?.lend(),
            FRL_SORT_PRINTER => required(object(self.tool.cast::<FrlPrinter<'a, 'a, 'c>>()), "printer")?.lend(),
            _ => required(object(self.tool.cast::<FrlSymbolCache<'a, 'c>>()), "symbol cache")?.lend(),
        };
        if own == context { Ok(tool) } else { Err(Error::foreign("parser, printer or symbol cache")) }
    }
}

struct Methods(Callbacks<FrlImplementation>, Vec<String>);

impl HostCode for Methods {
    fn provides(&self, method: &str) -> bool {
        self.1.iter().any(|name| name == method)
    }

    fn call<'c>(&self, Call { shared, context, name, values, tool }: Call<'_, '_, 'c>) -> Result<Datum<'c>> {
        let (shared, call) = (FrlContext::from(shared), required(self.0.table.call, "callback")?);
        let method = required(self.1.iter().position(|own| own == name), "method")?;
        let mut reply = FrlReply { shared, context, result: Datum::Nothing };
        let mut run = |sort, tool: *mut c_void| {
            let (mut storage, tool) = (Storage::default(), FrlTerm { sort, tool, ..FrlTerm::default() });
            let shown: Vec<_> = values.iter().map(|value| storage.show(shared, value, tool)).collect();
            invoke(|error| call(self.0.data(), method, shown.as_ptr(), shown.len(), &mut reply, error))
        };
        match tool {
            Tool::None => run(FRL_SORT_NOTHING, std::ptr::null_mut()),
            Tool::Parser(_) | Tool::OpParser(..) => {
                run(FRL_SORT_PARSER, std::ptr::from_mut(&mut FrlParser::new(shared, tool)?).cast())
            }
            Tool::Printer(_) | Tool::OpPrinter(..) => {
                run(FRL_SORT_PRINTER, std::ptr::from_mut(&mut FrlPrinter::new(shared, tool)?).cast())
            }
            Tool::Symbols(_) => {
                run(FRL_SORT_SYMBOLS, std::ptr::from_mut(&mut FrlSymbolCache::new(shared, tool)?).cast())
            }
        }?;
        Ok(reply.result)
    }
}

fn texts(list: List<FrlString>) -> Result<Vec<String>> {
    list.get()?.iter().map(|text| text.text().map(str::to_owned)).collect()
}

/// Declares an interface on `FRL_SORT_OP`, `FRL_SORT_TYPE` or `FRL_SORT_ATTRIBUTE`. Each method is a signature, such as
/// `cost(lanes: integer) -> integer`. Declaring it again changes nothing; other methods under the same name are an error.
#[unsafe(no_mangle)]
pub extern "C" fn frl_interface_declare(
    context: FrlContext,
    name: FrlString,
    on: FrlSort,
    methods: List<FrlString>,
    error: *mut FrlError,
) -> FrlStatus {
    status(error, || {
        let description = InterfaceDescription::new(choose(SUBJECTS, on, "subject of an interface")?, texts(methods)?)?;
        context.get()?.declare_interface(name.text()?, description).map(drop)
    })
}

/// What implements it: `FRL_SORT_OP`, `FRL_SORT_TYPE` or `FRL_SORT_ATTRIBUTE`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_interface_subject(context: FrlContext, name: FrlString, error: *mut FrlError) -> FrlSort {
    call(error, || Ok(constant_of(SUBJECTS, context.get()?.interface(name.text()?)?.description().on)))
}

/// Writes the signature of each method, on a line.
#[unsafe(no_mangle)]
pub extern "C" fn frl_interface_print(
    context: FrlContext,
    name: FrlString,
    sink: FrlSink,
    error: *mut FrlError,
) -> FrlStatus {
    status(error, || {
        let methods = &context.get()?.interface(name.text()?)?.description().methods;
        sink.send(methods.iter().map(|method| format!("{method}\n")).collect::<String>())
    })
}

/// Makes the op or the kind with the full name `target` implement an interface, in place of any implementation that it has.
#[unsafe(no_mangle)]
pub extern "C" fn frl_interface_attach(
    context: FrlContext,
    name: FrlString,
    target: FrlString,
    implementation: *const FrlImplementation,
    error: *mut FrlError,
) -> FrlStatus {
    status(error, || {
        let host = FrlImplementation::adopt(implementation)?;
        let methods = texts(host.table.methods)?;
        required((methods.is_empty() || host.table.call.is_some()).then_some(()), "callback")?;
        context.shared()?.attach(name.text()?, target.text()?, &methods, Methods(host, methods.clone()))
    })
}

/// Whether an op, a type or an attribute lists the interface, or has an implementation of it.
#[unsafe(no_mangle)]
pub extern "C" fn frl_interface_is_implemented(
    context: FrlContext,
    name: FrlString,
    subject: Option<&FrlTerm>,
    error: *mut FrlError,
) -> bool {
    call(error, || {
        context.shared()?.implements(name.text()?, &required(subject, "subject")?.get(context, context.get()?, 0)?)
    })
}

/// Calls a method, in whatever language it is implemented. The arguments start with the subject.
#[unsafe(no_mangle)]
pub extern "C" fn frl_interface_call(
    context: FrlContext,
    name: FrlString,
    method: FrlString,
    arguments: *const FrlTerm,
    count: usize,
    error: *mut FrlError,
) -> Option<Box<FrlAnswer>> {
    create(error, || {
        let (shared, given) = (context.shared()?, List::new(arguments, count).get()?);
        let values = given.iter().map(|it| it.get(context, shared.context(), 0)).collect::<Result<Vec<_>>>()?;
        let tool = values.iter().position(|value| *value == Datum::Tool);
        let tool = tool.map_or(Ok(Tool::None), |index| given[index].lend(context))?;
        shared.call_method((name.text()?, method.text()?), values, tool, |result| {
            let mut storage = Storage::default();
            let shown = storage.show(context, &result, FrlTerm::default());
            let mut answer =
                FrlAnswer { shared: SharedContext::of(shared.context())?, pins: Vec::new(), shown, _storage: storage };
            answer.pin(&result).map(|()| answer)
        })
    })
}

impl FrlAnswer {
    fn pin(&mut self, datum: &Datum<'_>) -> Result<()> {
        let shared = &*self.shared;
        self.pins.push(match *datum {
            Datum::List(ref items) => return items.iter().try_for_each(|item| self.pin(item)),
            Datum::Op(id) | Datum::Builder(Position::Before(id) | Position::After(id)) => {
                shared.read(|ir| ir.op(id).map(|it| shared.pin(it)))?
            }
            Datum::Block(id) | Datum::Builder(Position::Start(id) | Position::End(id)) => {
                shared.read(|ir| ir.block(id).map(|it| shared.pin(it)))?
            }
            Datum::Value(id) => shared.read(|ir| ir.value(id).map(|it| shared.pin(it)))?,
            Datum::Region(id) => shared.read(|ir| ir.region(id).map(|it| shared.pin(it)))?,
            _ => return Ok(()),
        });
        Ok(())
    }
}

/// What the method gave. Its strings and lists last until the answer is destroyed.
#[unsafe(no_mangle)]
pub extern "C" fn frl_answer_get(answer: Option<&FrlAnswer>, error: *mut FrlError) -> FrlTerm {
    call(error, || Ok(required(answer, "answer")?.shown))
}

/// Frees it.
#[unsafe(no_mangle)]
pub extern "C" fn frl_answer_destroy(answer: Option<Box<FrlAnswer>>) {
    drop(answer);
}

/// Gives the method's result, which is copied.
#[unsafe(no_mangle)]
pub extern "C" fn frl_reply_set(
    reply: Option<&mut FrlReply<'_>>,
    result: Option<&FrlTerm>,
    error: *mut FrlError,
) -> FrlStatus {
    status(error, || {
        let reply = required(reply, "reply")?;
        required(result, "result")?.get(reply.shared, reply.context, 0).map(|result| reply.result = result)
    })
}
