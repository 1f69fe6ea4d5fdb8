// Interfaces.

#include "check.hpp"

TEST(interfacesAreDeclaredAttachedAndCalled) {
    auto module = parse(context, squares);
    Op op = find(*module, "arith.muli");
    auto costly = Interface::declare(context, "demo.costly", Subject::Op, {"cost(lanes: integer) -> integer"});
    costly.attach("arith.muli", {{"cost", [](const std::vector<Term> &given) { return 3 * given[1].integer(); }}});
    int64_t cost = costly.isImplementedBy(op) ? costly.call("cost", op, 4).integer() : 0;
    CHECK(cost == 12 && !costly.isImplementedBy(find(*module, "arith.addi")));
    FAILS(WrongKind, "argument 'lanes'", costly.call("cost", op, "four"));
    FAILS(WrongKind, "not a string", costly.call("cost", op, 4).string());
    costly.attach("arith.muli", {{"cost", [](const std::vector<Term> &) -> Term { throw Own{5}; }}});
    THROWS_OWN(5, costly.call("cost", op, 4));

    auto echo = Interface::declare(context, "t.echo", Subject::Op, {"echo(it: [any]) -> [any]"});
    echo.attach("arith.muli", {{"echo", [](const std::vector<Term> &given) { return given[1]; }}});
    Answer answer = echo.call("echo", op, std::vector<Term>{true, "text", op.result(0), Term()});
    const auto &items = answer.items();
    CHECK(items[0].boolean() && items[1].string() == "text" && items[2].value() == op.result(0) && items[3].isNothing());
}
