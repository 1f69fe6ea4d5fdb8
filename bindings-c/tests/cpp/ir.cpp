// Building, editing, owning, walking, reading and writing.

#include "check.hpp"

#include <fstream>
#include <thread>

TEST(buildingAFunction) {
    Location here = UnknownLocation::get(context);
    Type i32 = IntegerType::get(context, 32);
    Owned<Op> module = createModule(context);
    Op function = FuncOp::build(here)
                      .attribute("sym_name", StringAttr::get(context, "f"))
                      .attribute("function_type", TypeAttr::get(FunctionType::get(context, {i32}, {i32})))
                      .insert(Position::atEnd(module->body()));
    Block body = function.region().addBlock({i32});
    Position end = Position::atEnd(body);
    Value x = body.argument(0);
    Op product = MulIOp::build(here).operand("rhs", x).operand("lhs", x).insert(end);
    Op less = NewOp(here, "arith.cmpi")
                  .operands({x, product.result()})
                  .attribute("predicate", enumAttr(context, "arith.CmpIPredicate", "slt"))
                  .insert(end);
    NewOp(here, "t.use").operands(less.results()).results({i32}).emptyRegions(1).insert(end);
    NewOp(here, "func.return").operands(product.results()).insert(end);
    module->verify();
    SAME(toString(*module), R"(module {
  func.func @f(%arg0: i32) -> i32 {
    %0 = arith.muli %arg0, %arg0 : i32
    %1 = arith.cmpi slt, %arg0, %0 : i32
    %2 = "t.use"(%1) ({
    }) : (i1) -> i32
    return %0 : i32
  }
}
)");
    FAILS(InvalidArgument, "not both", MulIOp::build(here).operands({x}).operand("lhs", x).create());
}

TEST(rangesAndCastsOfOps) {
    Owned<Op> module = parse(context, squares);
    auto function = cast<FuncOp>(module->body().firstOp());
    std::string names;
    for (Region region : function.regions())
        for (Block block : region.blocks())
            for (Op op : block.ops())
                names += std::string(op.name().text()) + std::to_string(op.operands().size()) + ' ';
    SAME(names, "arith.muli2 arith.muli2 arith.addi2 func.return1 ");

    Chain<Op> ops = function.body().ops();
    CHECK(std::count_if(ops.begin(), ops.end(), [](Op op) { return isa<MulIOp>(op); }) == 2);
    Value x = function.body().arguments()[0];
    auto product = cast<MulIOp>(*ops.begin());
    CHECK(product.lhs() == x && x.uses().size() == 4 && product.operands("rhs").size() == 1 &&
          product.hasTrait("commutative"));
    CHECK(isa<BlockArgument>(x) && isa<OpResult>(product.result()) && !isa_and_present<MulIOp>(x.definingOp()));
    CHECK(function.symbolName() == "f" && !isa<SymbolOp>(Op(product)) && product.parentOp() == function);
    FAILS(WrongKind, "cannot cast 'arith.muli' to func.func", cast<FuncOp>(Op(product)));
    FAILS(WrongKind, "cannot cast '%arg0'", cast<OpResult>(x));
    FAILS(Index, "out of range", product.operands()[2]);
}

TEST(editsAreChecked) {
    Owned<Op> module = parse(context, squares);
    Op first = find(*module, "arith.muli"), second = first.next();
    FAILS(InvalidEdit, "use", first.erase());
    second.replaceWith(first.results());
    CHECK(!second.isValid() && first.result().uses()[1].owner.name() == "arith.addi");
    FAILS(Stale, "erased", second.name());
    first.setAttribute("t.mark", UnitAttr::get(context));
    CHECK(first.discardableAttributes().size() == 1 && first.removeAttribute("t.mark") && !first.attribute("t.mark"));

    Mapping mapping(context);
    mapping.map(first.operand(0), first.result());
    Owned<Op> copy = first.clone(mapping);
    copy->moveTo(Position::after(first));
    CHECK(copy->operand(1) == first.result() && mapping.lookup(first.result()) == copy->result());
    CHECK(Dominance().dominates(first, *copy) && isTriviallyDead(*copy));

    Owned<Op> flat = parse(context, R"("t.a"() : () -> () "t.b"() : () -> () "t.c"() : () -> ())");
    for (Op op : flat->body().ops())
        op.erase();
    CHECK(flat->body().ops().empty());
}

TEST(ownersKeepTreesAndContextsAlive) {
    Owned<Op> inner;
    {
        Owned<Op> module = parse(context, squares);
        inner = Owned<Op>::retain(find(*module, "arith.addi"));
    }
    CHECK(context.liveOpCount() == 6);
    inner = inner->parentOp().detach();
    CHECK(context.liveOpCount() == 5);
    inner = {};
    CHECK(context.liveOpCount() == 0);

    Owned<Region> region = Region::create(context);
    Block::create(context, {IndexType::get(context)})->moveTo(*region);
    Owned<Op> holder = NewOp(UnknownLocation::get(context), "t.hold").regions({*region}).create();
    CHECK(holder->body().arguments().size() == 1);

    Owned<Op> survivor = parse(Context(), squares);
    HOLDS(toString(*survivor), "arith.muli");
    Context moved = std::move(context);
    FAILS(InvalidArgument, "null", parse(context, ""));
    CHECK(Context::share(moved) == moved && !Context::bare().definesOp("arith.addi"));
}

TEST(walks) {
    Owned<Op> module = parse(context, squares);
    int products = 0, seen = 0;
    CHECK(module->walk([&](MulIOp op) { products += op.lhs() == op.rhs(); }) && products == 2);
    CHECK(module->walk([&](auto op) { return seen++, isa<FuncOp>(op) ? WalkResult::Skip : WalkResult::Advance; },
                       WalkOrder::Pre) &&
          seen == 2);
    CHECK(!module->walk([](MulIOp) { return WalkResult::Interrupt; }));
    module->walk([](MulIOp op) noexcept { op.replaceWith({op.lhs()}); });
    HOLDS(toString(*module), "{\n    %0 = arith.addi %arg0, %arg0");
}

TEST(exceptionsComeBackAsThemselves) {
    Owned<Op> module = parse(context, squares);
    THROWS_OWN(1, module->walk([](Op) { throw Own{1}; }));
    THROWS_OWN(2, context.withLock([&] { module->walk([](FuncOp op) { op.walk([](Op) { throw Own{2}; }); }); }));
    FAILS(Index, "out of range", module->walk([](Op op) { op.operand(9); }));

    const void *thrown = nullptr;
    try {
        module->walk([&](Op) {
            try {
                throw std::range_error("not UTF-8: \xff");
            } catch (const std::exception &original) {
                thrown = &original;
                throw;
            }
        });
        CHECK(false);
    } catch (const std::range_error &caught) {
        CHECK(&caught == thrown);
    }

    // The lock was given back each time.
    std::thread([&] { module->verify(); }).join();
}

TEST(errorsHaveDiagnostics) {
    try {
        (void)parse(Context(), "func.func @f() {\n  return %x : i32\n}", {"in.mlir"});
        CHECK(false);
    } catch (const Error &error) {
        const Diagnostic &first = error.diagnostics().at(0);
        CHECK(error.status() == Status::Parse && first.file == "in.mlir" && first.line == 2 && first.column == 10);
        HOLDS(error.what(), "in.mlir:2:10: error: " + first.message);
    }
    FAILS(Io, "no-such.mlir", parseFile(context, "no-such.mlir"));
}

TEST(handlersReceiveWarnings) {
    Location here = FileLocation::get(context, "a.cpp", 3, 7);
    std::string heard;
    {
        DiagnosticHandler older(context,
                                [&](const Diagnostic &it) { return heard += it.file + ": " + it.message, true; });
        DiagnosticHandler newer(context,
                                [](const Diagnostic &it) { return it.message == "throw" ? throw Own{3} : false; });
        CHECK(emit(Severity::Warning, here, "careful"));
        SAME(heard, "a.cpp: careful");
        THROWS_OWN(3, emit(Severity::Remark, here, "throw"));
    }
    CHECK(!emit(Severity::Warning, here, "unheard"));
}

TEST(portableArtifacts) {
    Owned<Op> module = parse(context, "func.func @f(%a: tensor<f32>) { %0 = stablehlo.tan %a : tensor<f32> return }");
    std::string artifact = toPortableArtifact(*module, stablehloVersion(Compatibility::Week4));
    SAME(toString(*parse(context, artifact)), toString(*module));
    CHECK(isOlderStablehloVersion(*portableArtifactVersion(artifact), stablehloVersion()));
    CHECK(!portableArtifactVersion(toBytecode(*module)));
}

TEST(textAndBytecode) {
    Owned<Op> module = parse(context, squares);
    std::ostringstream out;
    out << *module;
    SAME(toString(*parse(context, toBytecode(*module, 5))), out.str());
    {
        std::ofstream file("squares.mlirbc", std::ios::binary);
        writeBytecode(file, *module);
    }
    SAME(toString(*parseFile(context, "squares.mlirbc")), out.str());
    PrintOptions generic;
    generic.generic = generic.debugInfo = generic.localScope = true;
    HOLDS(toString(find(*module, "func.return"), generic), "\"func.return\"(%2) : (i32) -> () loc(\"-\":5:3)");
    HOLDS(toGraphviz(*module), "digraph");

    ParseOptions lax;
    lax.verify = false;
    lax.singleOp = true;
    FAILS(Verify, "func.return", parse(context, "func.return", lax)->verify());
}

TEST(symbols) {
    Owned<Op> module = parse(context, "func.func private @f()\nfunc.func @g() { call @f() : () -> () return }");
    SymbolTable table(*module);
    SymbolOp f = table.lookup("f");
    CHECK(f.visibility() == Visibility::Private && !table.lookup("h") && table.insert(*f.clone()) == "f_0");
    replaceSymbolUses(*module, "f", "f_0");
    table.erase(f);
    SymbolUse use = symbolUses(*module).at(0);
    CHECK(lookupSymbol(use.op, use.reference).symbolName() == "f_0");
    module->verify();
}

TEST(theCApiTakesTheSameHandles) {
    FrlError error{};
    Type index(frl_index_type_get(context, &error));
    CHECK(frl_integer_type_width(IntegerType::get(context, 42), &error) == 42 && isa<IndexType>(index));
    frl_float_type_width(index, &error);
    FAILS(WrongKind, "index", check(error));
    CHECK(error.status == FRL_OK);
}
