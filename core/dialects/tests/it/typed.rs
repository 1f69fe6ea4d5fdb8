//! The typed builders and views.

use ferrule_dialects::ops::arith::{AddFOp, AddIOp, FastMathFlags, IntegerOverflowFlags};
use ferrule_dialects::ops::{cf, func, memref};
use ferrule_ir::{
    BlockPosition, Context, DenseElementsAttr, ErrorKind, FunctionType, IntegerAttr, Ir, Location, Position, Result,
    Type,
};

#[test]
fn a_function_is_built_and_read_back() -> Result<()> {
    let context = Context::new();
    context.append_registry(ferrule_dialects::registry());
    let (mut ir, here) = (Ir::new(&context), Location::unknown(&context));
    let ty = |text| Type::parse(&context, text);
    let (integer, buffer) = (ty("i32")?, ty("memref<i32>")?);

    let signature = FunctionType::new(&context, &[integer], &[integer])?;
    let function = func::FuncOp::build(here, "twice", signature.into()).no_inline(true).create(&mut ir)?;
    let body = func::FuncOp::cast(ir.op(function)?)?.body()?.id();
    let [entry, exit] = [(); 2].map(|()| ir.insert_block(BlockPosition::End(body), &[(integer, here.into())]).unwrap());
    let [input, output] = [entry, exit].map(|block| ir.block(block).unwrap().argument(0).unwrap().id());
    let end = Position::End(entry);
    let flags = IntegerOverflowFlags::NSW | IntegerOverflowFlags::NUW;
    let add = AddIOp::build(here, input, input).overflow_flags(flags).insert(&mut ir, end)?;
    let sum = AddIOp::cast(ir.op(add)?)?.result()?.id();
    let alloca = memref::AllocaOp::build(here, buffer, &[], &[]).alignment(16).insert(&mut ir, end)?;
    let cases = DenseElementsAttr::from_attributes(ty("vector<1xi32>")?, &[IntegerAttr::new(integer, 4)?.into()])?;
    let switch = cf::SwitchOp::build(here, input, &[sum], &[&[input]], exit, &[exit]);
    let switch = switch.case_values(cases.into()).insert(&mut ir, end)?;
    func::ReturnOp::build(here, &[output]).insert(&mut ir, Position::End(exit))?;

    let function = func::FuncOp::cast(ir.op(function)?)?;
    function.verify()?;
    assert!(function.to_string().contains("arith.addi %arg0, %arg0 overflow<nsw, nuw> : i32"));
    assert_eq!((function.sym_name()?, function.sym_visibility()?, function.no_inline()?), ("twice", None, true));
    assert_eq!(AddIOp::cast(ir.op(add)?)?.overflow_flags()?, flags);
    assert_eq!(memref::AllocaOp::cast(ir.op(alloca)?)?.alignment()?, Some(16));
    let switch = cf::SwitchOp::cast(ir.op(switch)?)?;
    assert!(switch.default_operands()?.ids().eq([sum]) && switch.case_operands()?[0].clone().ids().eq([input]));
    assert_eq!(AddFOp::cast(ir.op(add)?).err().map(|error| error.kind()), Some(ErrorKind::WrongKind));

    let wrong = AddFOp::build(here, input, input).fastmath(FastMathFlags::from_bits_retain(1 << 20)).create(&mut ir);
    assert!(wrong.unwrap_err().message().contains("is not a value of FastMathFlags"));
    Ok(())
}
