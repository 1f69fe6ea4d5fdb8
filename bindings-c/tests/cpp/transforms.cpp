// Dialects with hooks, passes, patterns, conversions and LLVM IR.

#include "check.hpp"

namespace {

constexpr std::string_view description = R"toml(
version = 1
name = "toy"
materialize = "constant"
verify_attribute = "flags_only"
[types.box]
parameters = ["size: int(i64)"]
verify = "positive"
syntax = "box"
[ops.constant]
attributes = ["value: int(i64)"]
results = ["result: i64"]
traits = ["pure", "constant"]
format = "$value attr-dict"
verify = "small"
names = "k"
[ops.twice]
operands = ["input: i64"]
results = ["result: i64"]
traits = ["no_effects"]
format = "$input attr-dict"
fold = "twice"
speculate = "twice"
[ops.pack]
operands = ["items*: hook(narrow)"]
results = ["result"]
infer = "pack"
traits = ["pure"]
format = "custom<Items>($items, type($items)) attr-dict"
canonicalize = ["repeat"]
[ops.wrap]
operands = ["input"]
results = ["result: derive(tuple, $input)"]
[ops.touch]
affect = "touch"
format = "attr-dict"
[ops.scope]
operands = ["input"]
regions = ["body"]
attributes = ["target: symbol_ref"]
traits = ["no_terminator"]
syntax = "scope"
verify_symbols = "scope"
)toml";

struct ConstantOp : DialectOp<ConstantOp> {
    static constexpr std::string_view kindName = "toy.constant";

    int64_t value() const { return inherent("value").cast<IntegerAttr>().value(); }
};

Attribute i64(ContextRef context, int64_t value) { return IntegerAttr::get(IntegerType::get(context, 64), value); }

void require(bool holds, std::string_view message) {
    if (!holds)
        throw Error(Status::Verify, message);
}

void addChecks(Dialect &toy) {
    toy.onVerify("small", [](ConstantOp op) {
        if (op.value() == 13)
            throw Own{13};
        require(op.value() <= 100, "is too large");
    });
    toy.onVerifyParameters("positive", [](ContextRef, Span<Attribute> parameters) {
        require(cast<IntegerAttr>(parameters[0]).value() > 0, "a box has a positive size");
    });
    toy.onVerifyAttribute("flags_only",
                          [](Op, NamedAttribute entry) { require(isa<UnitAttr>(entry.value), "takes only flags"); });
    toy.onVerifySymbols("scope", [](Op op, SymbolCache symbols) {
        require(bool(symbols.lookup(op, cast<SymbolRefAttr>(op.inherent("target")))), "has no target");
    });
    toy.onPredicate("narrow", [](IntegerType type) { return type.width() == 14 ? throw Own{14} : type.width() <= 64; });
}

void addRewrites(Dialect &toy) {
    toy.onFold("twice", [](Op op, Span<Attribute> constants) -> std::vector<Folded> {
        if (auto input = dyn_cast_if_present<IntegerAttr>(constants[0]))
            return {i64(op.context(), 2 * input.value())};
        return {};
    });
    toy.onSpeculate("twice", [](Op op) { return isa<OpResult>(op.operand("input")); });
    toy.onAffect("touch", [](Op op) {
        if (op.attribute("fails"))
            throw Own{17};
        return op.attribute("writes") ? FRL_EFFECT_WRITE : FRL_EFFECT_READ;
    });
    toy.onMaterialize("constant",
                      [](Attribute value, Type) { return Materialized{"toy.constant", {{"value", value}}}; });
    toy.onCanonicalize("repeat", [](Op op) {
        bool differ = op.operand(0) != op.operand(1);
        if (differ)
            op.setOperand(1, op.operand(0));
        return differ;
    });
    toy.onInfer("pack", [](Identifier name, Span<Type> operands, Span<NamedAttribute>) {
        return std::vector{dialectType(name.context(), "toy.box", {i64(name.context(), int64_t(operands.size()))})};
    });
    toy.onDerive("tuple", [](Type type) { return TupleType::get(type.context(), {type}); });
}

void readScope(OpParser &parser) {
    parser.addAttribute("target", SymbolRefAttr::get(parser.context(), parser.symbolName()));
    OperandName inner = parser.operand();
    parser.expect("=");
    OperandName outer = parser.operand();
    parser.expect(":");
    Type type = parser.type();
    parser.addOperand(outer, type);
    if (!parser.sees(Next::Region))
        throw parser.error("a scope has a body");
    parser.addRegion(parser.region({{inner, type}}));
    parser.attributeDictionary();
}

void writeScope(Op op, Printer &printer) {
    printer << ' ' << op.inherent("target") << ' ' << op.body().argument(0) << " = " << op.operand(0) << " : "
            << op.operand(0).type() << ' ';
    printer.region(op.region(), false).attributeDictionary(op, {"target"});
}

void addSyntax(Dialect &toy) {
    toy.onSyntax("scope", readScope, writeScope);
    toy.onNames("k", [](Op op, Namer namer) { namer.suggest(op.result(), "k"); });
    toy.onParameterSyntax(
        "box",
        [](Parser &parser) {
            parser.expect("<");
            parser.expect("of");
            Attribute size = i64(parser.context(), parser.integer());
            if (parser.eat("?"))
                throw Own{15};
            parser.expect(">");
            return std::vector{size};
        },
        [](Span<Attribute> parameters, Printer &printer) {
            int64_t size = cast<IntegerAttr>(parameters[0]).value();
            printer << "<of " << (size == 16 ? throw Own{16} : size) << '>';
        });
    toy.onDirective(
        "Items",
        [](DirectiveParser &parser) {
            do {
                parser.add(0, parser.operand());
                parser.expect(":");
                parser.add(1, parser.type());
            } while (parser.eat("+"));
        },
        [](Op, Printer &printer, const std::vector<DirectiveArgument> &arguments) {
            for (size_t index = 0; index < arguments[0].operands.size(); index++)
                printer << (index ? " + " : "") << arguments[0].operands[index] << " : " << arguments[1].types[index];
        });
}

Dialect toy() {
    Dialect dialect = Dialect::fromToml(description, "toy.toml");
    addChecks(dialect);
    addRewrites(dialect);
    addSyntax(dialect);
    return dialect;
}

Value insert(Position position, Location location, std::string_view name, const Items<Value> &operands, Type type) {
    return NewOp(location, name).operands(operands).results({type}).insert(position).result();
}

} // namespace

TEST(syntaxHooks) {
    context.offer(toy());
    std::string text = R"(module {
  func.func @f(%arg0: i8) -> !toy.box<of 2> {
    %k = toy.constant 3
    %0 = toy.pack %arg0 : i8 + %k : i64
    toy.scope @f %arg1 = %k : i64 {
      %1 = toy.twice %arg1
    } {toy.flag}
    return %0 : !toy.box<of 2>
  }
}
)";
    Owned<Op> module = parse(context, text);
    SAME(toString(*module), text);
    CHECK(!isPure(find(*module, "toy.twice")) && context.hasLoaded("toy"));
    FAILS(Parse, "-:2:28: error: a scope has a body",
          parse(context, "%k = toy.constant 3\ntoy.scope @f %a = %k : i64 7"));
    FAILS(Parse, "expected 'of'", Type::parse(context, "!toy.box<3>"));
    THROWS_OWN(15, Type::parse(context, "!toy.box<of 3?>"));
    THROWS_OWN(16, Type::parse(context, "!toy.box<of 16>").str());
}

TEST(verifyHooks) {
    context.load(toy());
    FAILS(Verify, "-:1:1: error: 'toy.constant' op is too large", parse(context, "toy.constant 101"));
    FAILS(Verify, "takes only flags", parse(context, "toy.constant 1 {toy.flag = 1}"));
    FAILS(Verify, "has no target", parse(context, "%k = toy.constant 3\ntoy.scope @f %a = %k : i64 {}"));
    FAILS(Parse, "f32", parse(context, "%a = \"t.a\"() : () -> f32\ntoy.pack %a : f32"));
    FAILS(Verify, "positive size", dialectType(context, "toy.box", {i64(context, 0)}));
    THROWS_OWN(13, parse(context, "toy.constant 13"));
    THROWS_OWN(14, parse(context, "%a = \"t.a\"() : () -> i14\ntoy.pack %a : i14"));
}

TEST(foldHooks) {
    context.load(toy());
    Owned<Op> module =
        parse(context, "func.func @f(%a: i64) -> !toy.box<of 2> {\n %k = toy.constant 3\n %t = toy.twice %k\n"
                       " %p = toy.pack %t : i64 + %a : i64\n return %p : !toy.box<of 2> }");
    CHECK(applyGreedily(*module, PatternSet().addCanonicalization()));
    HOLDS(toString(*module), "{\n    %k = toy.constant 6\n    %0 = toy.pack %k : i64 + %k : i64\n    return");
    Op constant = find(*module, "toy.constant");
    SAME(NewOp(constant.location(), "toy.wrap").operand("input", constant.result()).create()->result().type().str(),
         "tuple<i64>");
}

TEST(affectHook) {
    context.load(toy());
    Owned<Op> module = parse(context, "toy.touch\ntoy.touch {writes}");
    CHECK(memoryEffects(find(*module, "toy.touch")) == FRL_EFFECT_READ);
    PassManager().add("cse").run(*module);
    SAME(toString(*module), "module {\n  toy.touch {writes}\n}\n");
    THROWS_OWN(17, PassManager().add("cse").run(*parse(context, "toy.touch {fails}")));
}

TEST(hooksLiveAsLongAsTheirContexts) {
    auto witness = std::make_shared<int>();
    {
        Context own;
        Dialect dialect = toy();
        dialect.onVerify("small", [witness, moveOnly = std::make_unique<int>()](Op) {});
        own.load(dialect);
        Dialect moved = std::move(dialect);
        CHECK(moved.name() == "toy");
        FAILS(InvalidArgument, "null", dialect.name());
        moved = toy();
        CHECK(witness.use_count() == 2 && parse(own, "toy.constant 101"));
    }
    CHECK(witness.use_count() == 1);
    FAILS(Dialect, "no hook named", context.load(Dialect::fromToml(description)));
    FAILS(Dialect, "bad.toml:2:8", Dialect::fromToml("version = 1\nname = 3", "bad.toml"));
    FAILS(Io, "no-such.toml", Dialect::fromFile("no-such.toml"));
}

TEST(pipelinesMixPasses) {
    Owned<Op> module = parse(context, squares);
    std::vector<size_t> sizes;
    auto measure = [&](FuncOp function) { sizes.push_back(function.body().opCount()); };
    auto mark = [](Op op, const PassOptions &options) {
        op.setAttribute("t.mark", StringAttr::get(op.context(), options.at("with")));
    };
    PassManager passes;
    passes.registerPass("mark", mark, {{"with", "plain", "The mark"}});
    passes.add("before", measure).add("cse,mark{with=bold}");
    passes.addNested(PassManager("func.func").add("after", measure));
    SAME(passes.str(), "builtin.module(func.func(before),cse,mark{with=bold},func.func(after))");

    std::ostringstream report;
    RunOptions options;
    options.printAfter = true;
    options.report = &report;
    passes.run(*module, options);
    CHECK(sizes == std::vector<size_t>{4, 3});
    HOLDS(report.str(), "t.mark = \"bold\"");

    FAILS(Parse, "no-such", passes.setPipeline("builtin.module(no-such)"));
    FAILS(Transform, "gave up",
          PassManager().add("fail", [](Op) { throw Error(Status::Transform, "gave up"); }).run(*module));
    THROWS_OWN(4, PassManager().add("throw", [](FuncOp) { throw Own{4}; }).run(*module));
}

TEST(patternsApplyByBenefit) {
    auto squareAs = [](std::string_view name) {
        return [name](MulIOp op) {
            op.replaceWith({insert(Position::before(op), op.location(), name, {op.lhs()}, op.result().type())});
            return true;
        };
    };
    PatternSet patterns;
    patterns.add(squareAs("t.worse")).add(squareAs("t.better"), 2);
    Owned<Op> module = parse(context, squares);
    CHECK(applyGreedily(*module, patterns) && !applyOnce(*module, patterns));
    CHECK(find(*module, "t.better") && !find(*module, "t.worse") && !find(*module, "arith.muli"));
    THROWS_OWN(5, applyGreedily(*module, patterns.addFor("t.better", [](Op) -> bool { throw Own{5}; })));
}

TEST(aConversionChangesTypes) {
    auto bridgeWith = [](std::string_view name) {
        return [name](Position position, Type type, Span<Value> inputs, Location location) {
            return insert(position, location, name, inputs, type);
        };
    };
    TypeConverter converter;
    converter.add([](IntegerType type) { return IntegerType::get(type.context(), 64); });
    converter.addSourceMaterialization(bridgeWith("arith.trunci")).addTargetMaterialization(bridgeWith("arith.extsi"));
    CHECK(!converter.convert(IndexType::get(context)));

    ConversionPatterns patterns;
    patterns.addFunctionSignature("func.func", converter).addRetype("func.return", converter);
    patterns.addConversion(converter, [](MulIOp op, Span<Value> operands, TypeConverterRef types) {
        replaceConverted(op, {insert(Position::before(op), op.location(), "t.product", operands,
                                     types.convert(op.result().type()))});
        return true;
    });
    ConversionTarget target;
    target.others(Legality::Legal)
        .op("arith.muli", Legality::Illegal)
        .op("builtin.unrealized_conversion_cast", Legality::Illegal);
    target.dialect("func", [&](Op op) { return converter.isLegal(op); });
    target.op("func.func", [](FuncOp op) { return op.inherent("function_type").str() == "(i64) -> i64"; });

    Owned<Op> module = parse(context, squares);
    applyFullConversion(*module, target, patterns);
    module->verify();
    HOLDS(toString(*module), "@f(%arg0: i64) -> i64 {\n    %0 = \"t.product\"(%arg0, %arg0) : (i64, i64) -> i64\n");
    CHECK(find(*module, "arith.trunci") && find(*module, "arith.extsi"));
    FAILS(Transform, "arith.addi",
          applyPartialConversion(*module, target.op("arith.addi", Legality::Illegal), patterns));
    THROWS_OWN(6, applyPartialConversion(*module, target.op("arith.addi", [](Op) -> bool { throw Own{6}; }), patterns));
}

TEST(aConversionFromTheLlvmPatterns) {
    Owned<Op> module = parse(context, squares);
    ConversionTarget target;
    target.dialect("llvm", Legality::Legal).op("builtin.module", Legality::Legal);
    applyFullConversion(*module, target, llvmPatterns(llvmTypeConverter()));
    HOLDS(toLlvmIr(*module), " = mul i32 ");
}

TEST(loweringToLlvmIr) {
    Owned<Op> module = parse(context, squares);
    FAILS(Transform, "func.func", toLlvmIr(*module));
    PassManager().add("convert-to-llvm").run(*module);
    HOLDS(toLlvmIr(*module), "define i32 @f(i32 ");
    SAME(llvmTypeConverter().convert(IndexType::get(context)).str(), "i64");
    CHECK(llvmFloatType(Float32Type::get(context)) == Float32Type::get(context));
}
