//! Reading and writing

use std::ffi::c_void;
use std::io;

use bytes::Bytes;
use ferrule_ir::bytecode::{self, is_bytecode};
use ferrule_ir::text::{GraphKind, ParseOptions, PrintOptions, PrintState, Source};
use ferrule_ir::{Attribute, Location, Type};

use crate::raw::*;

/// Where output goes. `write` gets it in pieces, on the calling thread, and may read the IR.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct FrlSink {
    pub data: *mut c_void,
    pub write: Option<extern "C" fn(data: *mut c_void, piece: FrlString, error: *mut FrlError)>,
}

impl FrlSink {
    pub(crate) fn send(self, piece: impl AsRef<[u8]>) -> Result<()> {
        let write = required(self.write, "sink's write callback")?;
        invoke(|error| write(self.data, piece.as_ref().into(), error))
    }

    /// Lets `produce` write to it. A failure of the sink comes back as the sink reported it.
    pub(crate) fn stream(self, produce: impl FnOnce(&mut dyn io::Write) -> Result<()>) -> Result<()> {
        let mut stream = Stream { sink: self, failure: None };
        let result = produce(&mut stream);
        stream.failure.map_or(result, Err)
    }
}

struct Stream {
    sink: FrlSink,
    failure: Option<Error>,
}

impl io::Write for Stream {
    fn write(&mut self, piece: &[u8]) -> io::Result<usize> {
        self.failure = self.failure.take().or_else(|| self.sink.send(piece).err());
        if self.failure.is_some() { Err(io::ErrorKind::Other.into()) } else { Ok(piece.len()) }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Collects output in memory. One thread uses it at a time.
pub struct FrlBuffer {
    /// The contents, and a NUL.
    bytes: Vec<u8>,
}

/// Makes an empty buffer.
#[unsafe(no_mangle)]
pub extern "C" fn frl_buffer_create() -> Box<FrlBuffer> {
    Box::new(FrlBuffer { bytes: vec![0] })
}

/// Frees it.
#[unsafe(no_mangle)]
pub extern "C" fn frl_buffer_destroy(buffer: Option<Box<FrlBuffer>>) {
    drop(buffer);
}

/// Adds to it. This is the `write` of the sink that `frl_buffer_sink` gives.
#[unsafe(no_mangle)]
pub extern "C" fn frl_buffer_append(buffer: Option<&mut FrlBuffer>, piece: FrlString, error: *mut FrlError) {
    status(error, || {
        let (bytes, piece) = (&mut required(buffer, "buffer")?.bytes, piece.bytes()?);
        // Growing moves the contents, and the piece may be some of them.
        let own = bytes.as_ptr_range().contains(&piece.as_ptr()).then(|| piece.to_vec());
        let piece = own.as_deref().unwrap_or(piece);
        bytes.try_reserve(piece.len()).map_err(io::Error::from)?;
        bytes.pop();
        bytes.extend_from_slice(piece);
        bytes.push(0);
        Ok(())
    });
}

/// A sink that adds to it.
#[unsafe(no_mangle)]
pub extern "C" fn frl_buffer_sink(buffer: *mut FrlBuffer) -> FrlSink {
    extern "C" fn write(data: *mut c_void, piece: FrlString, error: *mut FrlError) {
        frl_buffer_append(object(data.cast()), piece, error);
    }
    FrlSink { data: buffer.cast(), write: Some(write) }
}

/// Its contents, until it is next changed. A NUL follows them.
#[unsafe(no_mangle)]
pub extern "C" fn frl_buffer_contents(buffer: Option<&FrlBuffer>) -> FrlString {
    let bytes = buffer.map_or(&[0][..], |it| &it.bytes);
    bytes[..bytes.len() - 1].into()
}

/// Empties it.
#[unsafe(no_mangle)]
pub extern "C" fn frl_buffer_clear(buffer: Option<&mut FrlBuffer>) {
    if let Some(FrlBuffer { bytes }) = buffer {
        bytes.drain(..bytes.len() - 1);
    }
}

/// Reads a type, such as `tensor<4xf32>`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_type_parse(context: FrlContext, text: FrlString, error: *mut FrlError) -> FrlType {
    call(error, || Type::parse(context.get()?, text.text()?))
}

/// Reads an attribute, such as `42 : i32`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_attribute_parse(context: FrlContext, text: FrlString, error: *mut FrlError) -> FrlAttribute {
    call(error, || Attribute::parse(context.get()?, text.text()?))
}

/// Reads an attribute whose type is given and not written, such as `0.1` for an `f128`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_attribute_parse_as(ty: FrlType, text: FrlString, error: *mut FrlError) -> FrlAttribute {
    call(error, || Attribute::parse_as(ty.get()?, text.text()?))
}

/// Reads a location, such as `loc("a.py":3:7)`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_location_parse(context: FrlContext, text: FrlString, error: *mut FrlError) -> FrlLocation {
    call(error, || Location::parse(context.get()?, text.text()?))
}

/// A flag for reading: leave out verification.
pub const FRL_PARSE_NO_VERIFY: u64 = 1;
/// A flag for reading: the input is exactly one op, and no module is put around it.
pub const FRL_PARSE_SINGLE_OP: u64 = 2;

fn parse_options(flags: u64) -> Result<ParseOptions> {
    let has = known_flags(flags, FRL_PARSE_SINGLE_OP)?;
    Ok(ParseOptions::default().verify(!has(FRL_PARSE_NO_VERIFY)).implicit_module(!has(FRL_PARSE_SINGLE_OP)))
}

/// Reads text or bytecode into a module that the caller owns. `name` is the file name for
/// locations and errors, and `flags` is zero or `FRL_PARSE_*`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_parse(
    context: FrlContext,
    input: FrlString,
    name: FrlString,
    flags: u64,
    error: *mut FrlError,
) -> FrlOp {
    call(error, || {
        let (input, name, options) = (input.bytes()?, name.text()?, parse_options(flags)?);
        context.own_op(|ir| match is_bytecode(input) {
            // Resources keep pointing into bytecode, so it cannot be borrowed.
            true => ir.read(name, Bytes::copy_from_slice(input), options),
            false => ir.parse(Source::from_bytes(name, input)?, options),
        })
    })
}

/// The same for a file.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_parse_file(context: FrlContext, path: FrlString, flags: u64, error: *mut FrlError) -> FrlOp {
    call(error, || context.own_op(|ir| ir.read_file(path.path()?, parse_options(flags)?)))
}

/// Writes a type.
#[unsafe(no_mangle)]
pub extern "C" fn frl_type_print(ty: FrlType, sink: FrlSink, error: *mut FrlError) -> FrlStatus {
    status(error, || sink.send(ty.get()?.to_text()?))
}

/// Writes an attribute.
#[unsafe(no_mangle)]
pub extern "C" fn frl_attribute_print(attribute: FrlAttribute, sink: FrlSink, error: *mut FrlError) -> FrlStatus {
    status(error, || sink.send(attribute.get()?.to_text()?))
}

/// Print every op in the generic form.
pub const FRL_PRINT_GENERIC: u64 = 1;
/// Print locations.
pub const FRL_PRINT_DEBUG_INFO: u64 = 2;
/// With `FRL_PRINT_DEBUG_INFO`, print them in a short form that cannot be read back.
pub const FRL_PRINT_PRETTY_DEBUG_INFO: u64 = 4;
/// Look at nothing around the op: use no aliases, and number its values afresh.
pub const FRL_PRINT_LOCAL_SCOPE: u64 = 8;
/// Use custom forms without verifying first.
pub const FRL_PRINT_ASSUME_VERIFIED: u64 = 16;
/// Leave out what is inside regions.
pub const FRL_PRINT_SKIP_REGIONS: u64 = 32;
/// Name values after their name locations.
pub const FRL_PRINT_NAME_LOCATIONS: u64 = 64;
/// Never give two values one name, even in separate regions.
pub const FRL_PRINT_UNIQUE_NAMES: u64 = 128;
/// Leave out the data of attributes with more than `element_limit` elements.
pub const FRL_PRINT_ELIDE_ELEMENTS: u64 = 256;
/// Leave out resources whose text is longer than `resource_limit`.
pub const FRL_PRINT_ELIDE_RESOURCES: u64 = 512;
/// Print dense data in hexadecimal above `hex_limit` elements, and not above 100.
pub const FRL_PRINT_HEX_LIMIT: u64 = 1024;

/// How to print. A null pointer to it means the defaults.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct FrlPrintOptions {
    pub size: usize,
    /// Zero or `FRL_PRINT_*`.
    pub flags: u64,
    pub element_limit: u64,
    pub resource_limit: u64,
    pub hex_limit: u64,
}

growing!(FrlPrintOptions "print options";);

pub(crate) fn print_options(given: *const FrlPrintOptions) -> Result<PrintOptions> {
    let (given, mut options) = (FrlPrintOptions::read(given)?, PrintOptions::default());
    let has = known_flags(given.flags, FRL_PRINT_HEX_LIMIT)?;
    options.generic = has(FRL_PRINT_GENERIC);
    options.debug_info = has(FRL_PRINT_DEBUG_INFO);
    options.pretty_debug_info = has(FRL_PRINT_PRETTY_DEBUG_INFO);
    options.local_scope = has(FRL_PRINT_LOCAL_SCOPE);
    options.assume_verified = has(FRL_PRINT_ASSUME_VERIFIED);
    options.skip_regions = has(FRL_PRINT_SKIP_REGIONS);
    options.name_locations = has(FRL_PRINT_NAME_LOCATIONS);
    options.unique_names = has(FRL_PRINT_UNIQUE_NAMES);
    options.elide_elements_above = has(FRL_PRINT_ELIDE_ELEMENTS).then_some(given.element_limit);
    options.elide_resources_above = has(FRL_PRINT_ELIDE_RESOURCES).then_some(given.resource_limit);
    options.hex_elements_above = has(FRL_PRINT_HEX_LIMIT).then_some(given.hex_limit).or(options.hex_elements_above);
    Ok(options)
}

/// Writes an op and all inside it. One that does not verify is written in the generic form.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_print(
    op: FrlOp,
    options: *const FrlPrintOptions,
    sink: FrlSink,
    error: *mut FrlError,
) -> FrlStatus {
    status(error, || op.view(|it| sink.stream(|stream| it.print(&print_options(options)?, stream))))
}

/// Writes a block.
#[unsafe(no_mangle)]
pub extern "C" fn frl_block_print(
    block: FrlBlock,
    options: *const FrlPrintOptions,
    sink: FrlSink,
    error: *mut FrlError,
) -> FrlStatus {
    status(error, || sink.send(block.view(|it| it.to_text(&print_options(options)?))?))
}

/// Writes a region.
#[unsafe(no_mangle)]
pub extern "C" fn frl_region_print(
    region: FrlRegion,
    options: *const FrlPrintOptions,
    sink: FrlSink,
    error: *mut FrlError,
) -> FrlStatus {
    status(error, || sink.send(region.view(|it| it.to_text(&print_options(options)?))?))
}

/// Writes the op that defines a value, or a description of an argument.
#[unsafe(no_mangle)]
pub extern "C" fn frl_value_print(
    value: FrlValue,
    options: *const FrlPrintOptions,
    sink: FrlSink,
    error: *mut FrlError,
) -> FrlStatus {
    status(error, || sink.send(value.view(|it| it.to_text(&print_options(options)?))?))
}

/// The names that printing gives to the values in an op, worked out once. It owns no op.
pub struct FrlPrintState {
    context: FrlContext,
    state: PrintState,
}

/// Names the values inside `op`, as they are now.
#[unsafe(no_mangle)]
pub extern "C" fn frl_print_state_create(
    op: FrlOp,
    options: *const FrlPrintOptions,
    error: *mut FrlError,
) -> Option<Box<FrlPrintState>> {
    create(error, || {
        op.view(|it| Ok(FrlPrintState { context: op.context, state: PrintState::new(it, &print_options(options)?)? }))
    })
}

/// Frees it.
#[unsafe(no_mangle)]
pub extern "C" fn frl_print_state_destroy(state: Option<Box<FrlPrintState>>) {
    drop(state);
}

/// Writes an op with those names.
#[unsafe(no_mangle)]
pub extern "C" fn frl_print_state_print(
    state: Option<&FrlPrintState>,
    op: FrlOp,
    sink: FrlSink,
    error: *mut FrlError,
) -> FrlStatus {
    status(error, || {
        let FrlPrintState { context, state } = required(state, "print state")?;
        op.view(|it| sink.stream(|stream| state.print(op.view_in(*context, it.ir())?, stream)))
    })
}

/// Writes a value's name, such as `%0`. With a null state the names are worked out for this call.
#[unsafe(no_mangle)]
pub extern "C" fn frl_value_print_name(
    value: FrlValue,
    state: Option<&FrlPrintState>,
    sink: FrlSink,
    error: *mut FrlError,
) -> FrlStatus {
    status(error, || {
        sink.send(value.view(|it| match state {
            Some(FrlPrintState { context, state }) => Ok(state.value_name(value.view_in(*context, it.ir())?)),
            None => Ok(PrintState::for_value(it, &PrintOptions::default())?.value_name(it)),
        })?)
    })
}

/// The newest version of MLIR bytecode that the library reads and writes.
#[unsafe(no_mangle)]
pub extern "C" fn frl_bytecode_version() -> u32 {
    bytecode::VERSION
}

/// Writes an op and all inside it as MLIR bytecode of a version up to `frl_bytecode_version()`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_write_bytecode(op: FrlOp, version: u32, sink: FrlSink, error: *mut FrlError) -> FrlStatus {
    status(error, || op.view(|it| sink.stream(|stream| it.write_bytecode(version, stream))))
}

/// `FRL_GRAPH_DATA_FLOW` or `FRL_GRAPH_CONTROL_FLOW`.
pub type FrlGraphKind = i32;
pub const FRL_GRAPH_DATA_FLOW: FrlGraphKind = 0;
pub const FRL_GRAPH_CONTROL_FLOW: FrlGraphKind = 1;
const GRAPHS: &[(i32, GraphKind)] =
    &[(FRL_GRAPH_DATA_FLOW, GraphKind::DataFlow), (FRL_GRAPH_CONTROL_FLOW, GraphKind::ControlFlow)];

/// Writes a graph of an op in Graphviz's language.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_write_graphviz(
    op: FrlOp,
    kind: FrlGraphKind,
    sink: FrlSink,
    error: *mut FrlError,
) -> FrlStatus {
    status(error, || sink.send(op.view(|it| it.to_graphviz(choose(GRAPHS, kind, "kind of graph")?))?))
}
