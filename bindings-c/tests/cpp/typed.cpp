// The generated classes: those that are installed, and those of awkward.toml.

#include "check.hpp"

#include "awkward.hpp"
#include <ferrule/dialects/cf.hpp>

TEST(shippedOpsAreTyped) {
    Owned<Op> module = createModule(context);
    Location here = module->location();
    Position end = Position::atEnd(module->body());
    Value one = arith::ConstantOp::build(here, Attribute::parse(context, "1 : i32")).insert(end).getResult();
    auto flags = arith::IntegerOverflowFlags::Nsw | arith::IntegerOverflowFlags::Nuw;
    Op sum = arith::AddIOp::build(here, one, one, flags).insert(end);
    arith::CmpIOp less = arith::CmpIOp::build(here, arith::CmpIPredicate::Slt, one, sum.result()).insert(end);
    module->verify();
    CHECK(cast<arith::AddIOp>(sum).getOverflowFlags() == flags && !isa<arith::CmpIOp>(sum));
    CHECK(less.getPredicate() == arith::CmpIPredicate::Slt && less.getRhs() == sum.result());
    CHECK(cf::AssertOp::build(here, less.getResult(), "why").insert(end).getMsg() == "why");
}

TEST(generatedKindsTakeAndGiveHostValues) {
    awkward::load(context);
    Type bit = Type::parse(context, "i1");
    Type type = awkward::StructType::get(context, {bit, bit}, "c");
    auto made = cast<awkward::StructType>(type);
    CHECK(made.getClass().size() == 2 && made.getContext() == "c" && !made.getGet());
    CHECK(made.getType() == awkward::Type::Self);
    Type small = Type::parse(context, "!awkward.small<3 : i8, 0.5 : f32, true>");
    CHECK(cast<awkward::NumberType>(small).getModulus().value() == 3 && cast<awkward::SmallType>(small).getExact());
    CHECK(awkward::TinyType::get(context).width() == 16);
}

TEST(generatedOpsTakeAndGiveHostValues) {
    awkward::load(context);
    Owned<Op> module = createModule(context);
    Location here = module->location();
    Position end = Position::atEnd(module->body());
    Type bit = Type::parse(context, "i1");
    auto pair = awkward::Value::build(here, "f", {3}, bit, {4, 5}).insert(end);
    CHECK(pair.getCallee() == "f" && pair.getSizes().at(0) == 3 && pair.getList().at(1) == 5 && !pair.getLine());
    auto dims = awkward::DimsAttr::get(context, {1, 2}, {"a"}, 0.5, awkward::Protocol::All, bit);
    auto op = awkward::ReturnOp::build(here, {bit}, {pair.getFirst()}, dims, awkward::Type::Null, 2).insert(end);
    module->verify();
    CHECK(op.getDims().getIn().at(1) == 2 && op.getDims().getNames().at(0) == "a" && op.getDims().getRatio() == 0.5);
    CHECK(op.getMode() == awkward::Type::Null && op.getKind() == awkward::Type::Class && !op.getFast());
    CHECK(op.getDefault().size() == 2);

    Block block = op.getBody().addBlock();
    auto jump = awkward::String::build(here, {{pair.getFirst()}, {}}, block, {block}).insert(Position::atEnd(block));
    CHECK(jump.getLists().size() == 2 && jump.getLists()[0][0] == pair.getFirst() && jump.getFile().size() == 1);
}
