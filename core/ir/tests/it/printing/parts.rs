//! Printing parts of the IR, broken IR and extreme IR.

use std::io;

use ferrule_ir::text::{PrintOptions, PrintState};
use ferrule_ir::{Attribute, ErrorKind, Identifier, Ir, Location, NewOp, Position, SymbolRefAttr, TupleType, Type};

use super::{context, find, options, parse};

const NESTED: &str = r#"
    %0:2 = "x.outer"() ({
    ^bb0(%a: i32):
      %1 = "x.inner"(%a) {m = affine_map<(i) -> (i)>} : (i32) -> i32
    }) : () -> (i32, i32)"#;

#[test]
fn parts_take_their_names_from_the_whole() {
    let context = context();
    let (ir, top) = parse(&context, NESTED);
    let inner = find(&ir, top, "x.inner");
    let line = r#"%1 = "x.inner"(%arg0) {m = affine_map<(d0) -> (d0)>} : (i32) -> i32"#;
    assert_eq!(inner.to_string(), line);
    assert_eq!(inner.result(0).unwrap().to_string(), line);
    assert_eq!(inner.operand(0).unwrap().to_string(), "<block argument> of type 'i32' at index: 0");
    let block = format!("^bb0(%arg0: i32):\n  {line}\n");
    assert_eq!(inner.parent_block().unwrap().to_string(), block);
    assert_eq!(inner.parent_region().unwrap().to_string(), format!("{{\n{block}}}"));
}

#[test]
fn a_state_names_what_is_inside_its_op() {
    let context = context();
    let ((ir, top), (other, other_top)) = (parse(&context, NESTED), parse(&context, NESTED));
    let (outer, inner) = (find(&ir, top, "x.outer"), find(&ir, top, "x.inner"));
    let state = PrintState::for_value(inner.result(0).unwrap(), &PrintOptions::default()).unwrap();
    assert_eq!(state.value_name(outer.result(1).unwrap()), "%0#1");
    assert_eq!(state.value_name(inner.result(0).unwrap()), "%1");
    let stranger = find(&other, other_top, "x.inner");
    assert_eq!(state.value_name(stranger.result(0).unwrap()), "<<UNKNOWN SSA VALUE>>");
    assert!(state.to_text(stranger).is_err());
    let narrow = PrintState::new(inner, &PrintOptions::default()).unwrap();
    assert!(narrow.to_text(inner).unwrap().starts_with(r#"%0 = "x.inner"(<<UNKNOWN SSA VALUE>>)"#));
}

#[test]
fn local_scope_stops_at_an_isolated_op() {
    let context = context();
    let (ir, top) = parse(&context, r#"%0 = "x.a"() : () -> i1  module { %1 = "x.b"() : () -> i1 }"#);
    let op = find(&ir, top, "x.b");
    assert!(op.to_string().starts_with("%1 = "));
    assert!(op.to_text(&options(|it| it.local_scope = true)).unwrap().starts_with("%0 = "));
}

#[test]
fn broken_and_detached_ir_prints() {
    let context = context();
    let (mut ir, top) = parse(&context, "module {}");
    let (location, i1) = (Location::unknown(&context), Type::parse(&context, "i1").unwrap());
    let stray = ir.create_block(&[(i1, location.into())]).unwrap();
    let argument = ir.block(stray).unwrap().argument(0).unwrap().id();
    let body = ir.op(top).unwrap().region(0).unwrap().entry_block().unwrap().id();
    let (operands, successors) = ([argument], [stray]);
    let new = NewOp::new(Identifier::new(&context, "x.a").unwrap(), location);
    ir.insert_op(Position::End(body), new.operands(&operands).successors(&successors)).unwrap();
    let line = r#"  "x.a"(<<UNKNOWN SSA VALUE>>)[INVALIDBLOCK] : (i1) -> ()"#;
    let top = ir.op(top).unwrap();
    assert_eq!(top.to_string(), format!("\"builtin.module\"() ({{\n{line}\n}}) : () -> ()\n"));
    assert_eq!(top.to_text(&options(|it| it.assume_verified = true)).unwrap(), format!("module {{\n{line}\n}}\n"));
    assert_eq!(ir.block(stray).unwrap().to_string(), "<<UNLINKED BLOCK>>\n");
}

#[test]
fn an_empty_symbol_reads_back() {
    let context = context();
    let symbol = Attribute::from(SymbolRefAttr::flat(&context, ""));
    assert_eq!(Attribute::parse(&context, &symbol.to_string()).unwrap(), symbol);
}

/// Counts what it is given, and fails once that passes its capacity.
struct Disk {
    written: usize,
    largest_piece: usize,
    capacity: usize,
}

impl io::Write for Disk {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        assert!(self.written <= self.capacity, "the printer went on after a failure");
        self.written += bytes.len();
        self.largest_piece = self.largest_piece.max(bytes.len());
        if self.written > self.capacity { Err(io::ErrorKind::StorageFull.into()) } else { Ok(bytes.len()) }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[test]
fn large_data_is_streamed_and_a_full_disk_is_an_error() {
    let context = context();
    let text = format!(r#""x.a"() {{a = dense<"0x{}"> : tensor<1000000xi8>}} : () -> ()"#, "AB01".repeat(500_000));
    let (ir, top) = parse(&context, &text);
    let mut disk = Disk { written: 0, largest_piece: 0, capacity: usize::MAX };
    ir.op(top).unwrap().print(&PrintOptions::default(), &mut disk).unwrap();
    assert_eq!(disk.written, "module {\n  \n}\n".len() + text.len());
    assert!(disk.largest_piece < 200_000);
    let mut disk = Disk { written: 0, largest_piece: 0, capacity: 100_000 };
    assert_eq!(ir.op(top).unwrap().print(&PrintOptions::default(), &mut disk).unwrap_err().kind(), ErrorKind::Io);
}

#[test]
fn deep_nesting_fits_a_small_stack() {
    let print = || {
        let context = context();
        let mut ty = Type::parse(&context, "memref<1xi1, affine_map<(i) -> (i + 1)>>").unwrap();
        for _ in 0..4000 {
            ty = TupleType::new(&context, &[ty]).unwrap().into();
        }
        assert_eq!(ty.to_string().matches("tuple<").count(), 4000);
        let mut ir = Ir::new(&context);
        let new = NewOp::new(Identifier::new(&context, "x.a").unwrap(), Location::unknown(&context));
        let mut op = ir.create_op(new.results(&[ty])).unwrap();
        for _ in 0..10_000 {
            let region = ir.create_region().unwrap();
            let block = ir.insert_block(ferrule_ir::BlockPosition::End(region), &[]).unwrap();
            ir.move_op(op, Position::End(block)).unwrap();
            op = ir.create_op(new.regions(&[region])).unwrap();
        }
        let mut disk = Disk { written: 0, largest_piece: 0, capacity: usize::MAX };
        ir.op(op).unwrap().print(&PrintOptions::default(), &mut disk).unwrap();
        assert!(disk.written > 200_000_000 && disk.largest_piece < 200_000);
    };
    std::thread::Builder::new().stack_size(512 * 1024).spawn(print).unwrap().join().unwrap();
}
