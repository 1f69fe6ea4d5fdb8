#include "cpp-pass/shifts.hpp"
#include "cpp-pass/main.rs.h"

#include <ferrule/attributes.hpp>
#include <ferrule/building.hpp>

using namespace ferrule;

void multiplications_to_shifts(Op root) {
    root.walk([](Op op) {
        if (op.name() != "arith.muli" || !shift_pays(op.result(0).type()))
            return;
        int32_t amount = exact_log2(op.operand(1));
        if (amount < 0)
            return;
        Position here = Position::before(op);
        Attribute value = IntegerAttr::get(op.result(0).type(), amount);
        Op constant = NewOp(op.location(), "arith.constant").attribute("value", value).insert(here);
        NewOp shift(op.location(), "arith.shli");
        op.replaceWith(shift.operands({op.operand(0), constant.result(0)}).insert(here).results());
    });
}

Type widened(Type type) { return IntegerType::get(type.context(), 2 * cast<IntegerType>(type).width()); }
