// Types, attributes, casts and side tables.

#include "check.hpp"

#include <list>
#include <thread>
#include <unordered_set>

int main() {
    for (const Test &test : tests) {
        try {
            Context context;
            context.allowUnregistered();
            test.run(context);
        } catch (const Error &error) {
            expect(false, test.name, 0, error.what());
        }
    }
    std::cout << tests.size() << " tests, " << failures << " failures\n";
    return failures != 0;
}

namespace {

constexpr std::string_view zoo = R"toml(
version = 1
name = "zoo"
[types.middle]
parameters = ["size: int(i64)"]
interfaces = ["tame"]
[types.leaf]
parent = "middle"
[types.twig]
parent = "middle"
[types.half]
float = { format = "f16" }
[attributes.tag]
parameters = ["label: string", "count: int(i64) = 1"]
)toml";

struct Middle : DialectType<Middle> {
    static constexpr std::string_view kindName = "zoo.middle";

    int64_t size() const { return parameter("size").cast<IntegerAttr>().value(); }
};

struct Leaf : DialectType<Leaf, Middle> {
    static constexpr std::string_view kindName = "zoo.leaf";
};

struct Twig : DialectType<Twig, Middle> {
    static constexpr std::string_view kindName = "zoo.twig";
};

struct Half : DialectType<Half, FloatType> {
    static constexpr std::string_view kindName = "zoo.half";
};

struct Tag : DialectAttr<Tag> {
    static constexpr std::string_view kindName = "zoo.tag";
};

struct Byte : Refined<Byte, IntegerType> {
    static bool classof(Type type) { return type.isa<IntegerType>() && type.cast<IntegerType>().width() == 8; }
};

template <class... T>
constexpr bool areWords = ((sizeof(T) == sizeof(void *) && std::is_trivially_copyable_v<T>) && ...);
static_assert(
    areWords<Type, Attribute, Location, Identifier, AffineExpr, RankedTensorType, Leaf, BoolAttr, ContextRef>);

template <class... T>
constexpr bool areMoveOnly =
    ((std::is_nothrow_move_constructible_v<T> && std::is_move_assignable_v<T> && !std::is_copy_constructible_v<T>) &&
     ...);
static_assert(areMoveOnly<Context, Owned<Op>, Owned<Block>, Dialect, PassManager, PatternSet, TypeConverter,
                          ConversionTarget, SymbolTable, Mapping, Dominance, DiagnosticHandler, SideTable<int>>);

// Upcasts are decided at compile time, and nothing becomes a subclass without a cast.
static_assert(isa<Middle>(Leaf()) && isa<Type>(Leaf()) && isa<ShapedType>(MemRefType()) &&
              isa<Attribute>(FileLocation()));
static_assert(!cast<Middle>(Leaf()) && !dyn_cast<Type>(Leaf()));
static_assert(!std::is_constructible_v<Leaf, Middle> && !std::is_constructible_v<IntegerType, FrlType>);

Attribute i64(ContextRef context, int64_t value) { return IntegerAttr::get(IntegerType::get(context, 64), value); }

} // namespace

TEST(castsTestTheDynamicKind) {
    context.load(Dialect::fromToml(zoo));
    Middle leaf = Leaf::get(context, {i64(context, 3)}), middle = Middle::get(context, {i64(context, 3)});
    CHECK(isa<Leaf>(leaf) && Leaf::classof(leaf) && leaf.isa<Leaf>() && !isa<Twig>(leaf));
    CHECK(!isa<Leaf>(middle) && !Leaf::classof(middle) && !dyn_cast<Leaf>(middle) && !middle.dyn_cast<Leaf>());
    CHECK(isa<Middle>(Type(leaf)) && isa<Twig, Leaf>(leaf) && !isa<Twig, IntegerType>(leaf) && leaf != middle);
    CHECK(cast<Leaf>(Type(leaf)).size() == 3 && leaf.implements("tame") && leaf.parameters().size() == 1);
    FAILS(WrongKind, "cannot cast '!zoo.middle<3>' to zoo.leaf", cast<Leaf>(middle));

    Type half = Half::get(context);
    CHECK(isa<FloatType>(half) && !isa<Float16Type>(half) && cast<Half>(half).width() == 16);
    Attribute tag = Tag::getNamed(context, {{"label", StringAttr::get(context, "x")}});
    CHECK(isa<Tag>(tag) && tag.parameter("count") == i64(context, 1) && !isa<Tag>(i64(context, 1)));
    CHECK(isa<Byte>(IntegerType::get(context, 8)) && !isa<Byte>(IntegerType::get(context, 9)));
}

TEST(aClassNeedsNoDialectToBeLoaded) {
    CHECK(!isa<Leaf>(IndexType::get(context)) && !isa<Leaf>(Type::parse(context, "!zoo.leaf<3>")));
}

TEST(absentValues) {
    Type none, index = IndexType::get(context);
    CHECK(!isa_and_present<IndexType>(none) && !isa_and_present<Type>(none) &&
          isa_and_present<NoneType, IndexType>(index));
    CHECK(!cast_if_present<IndexType>(none) && cast_if_present<IndexType>(index) == index);
    CHECK(!dyn_cast_if_present<IndexType>(none) && !dyn_cast_if_present<NoneType>(index));
    CHECK(!isa_and_present<IndexType>(std::optional<Type>()) && dyn_cast_if_present<IndexType>(std::optional(index)));
    FAILS(WrongKind, "'index'", cast_if_present<NoneType>(index));
    FAILS(InvalidArgument, "null", isa<IndexType>(none));
    FAILS(InvalidArgument, "null", IntegerType().width());
}

TEST(builtinTypes) {
    Type f32 = Float32Type::get(context), i8 = IntegerType::get(context, 8, Signedness::Unsigned);
    auto tensor = RankedTensorType::get({4, dynamic}, f32);
    CHECK(tensor == Type::parse(context, "tensor<4x?xf32>") && tensor.rank() == 2 && tensor.shape()[1] == dynamic);
    CHECK(isa<TensorType>(Type(tensor)) && isa<ShapedType>(Type(tensor)) && !tensor.encoding() &&
          !tensor.hasStaticShape());
    SAME(tensor.withElementType(i8).str(), "tensor<4x?xui8>");
    SAME(VectorType::get(std::list<int64_t>{2, 4}, f32, std::vector<bool>{false, true}).str(), "vector<2x[4]xf32>");
    SAME(StridedLayoutAttr::of(MemRefType::get({2, 3}, f32)).str(), "strided<[3, 1]>");
    std::vector<IntegerType> inputs{IntegerType::get(context, 1)};
    auto function = FunctionType::get(context, inputs, {f32, ComplexType::get(f32)});
    SAME(function.str(), "(i1) -> (f32, complex<f32>)");
    SAME(TupleType::get(context, function.results()).str(), "tuple<f32, complex<f32>>");
    CHECK(isa<IntegerLikeType>(Type(IndexType::get(context))) && Float80Type::get(context).format().precision == 64);
    CHECK(std::unordered_set<Type>{f32, i8, Float32Type::get(context)}.size() == 2);
    FAILS(Index, "out of range", tensor.shape()[2]);
    FAILS(Foreign, "another context", TupleType::get(Context(), {f32}));
}

TEST(builtinAttributes) {
    Type i32 = IntegerType::get(context, 32), f64 = Float64Type::get(context);
    Attribute yes = BoolAttr::get(context, true), seven = IntegerAttr::get(i32, 7);
    CHECK(cast<BoolAttr>(yes).value() && isa<IntegerAttr>(yes) && !isa<BoolAttr>(seven) && seven.type() == i32);
    CHECK(IntegerAttr::fromBits(IntegerType::get(context, 400), {1, 2, 3, 4, 5, 6, 7}).bits().back() == 7);
    SAME(FloatAttr::get(f64, 0.5).convertTo(Float16Type::get(context)).str(), "5.000000e-01 : f16");
    auto dictionary =
        DictionaryAttr::get(context, {{"b", yes}, {"a", ArrayAttr::get(context, {seven, TypeAttr::get(f64)})}});
    SAME(dictionary.str(), "{a = [7 : i32, f64], b = true}");
    CHECK(dictionary.entries()[1].name == "b" && dictionary.find("b") == yes && !dictionary.find("c"));
    CHECK(SymbolRefAttr::get(context, "a", {"b", "c"}).nested()[1].value() == "c");
    CHECK(StringAttr::get(context, std::string("a\0b", 3)).value().size() == 3);
    FAILS(Overflow, "", IntegerAttr::get(IntegerType::get(context, 4), 99));
}

TEST(elementsHaveTheirOwnType) {
    Type i32 = IntegerType::get(context, 32);
    auto type = RankedTensorType::get({3}, i32);
    auto dense = DenseElementsAttr::get<int32_t>(type, {1, 2, 3});
    SAME(dense.str(), "dense<[1, 2, 3]> : tensor<3xi32>");
    CHECK(dense.values<int32_t>()[2] == 3 && dense.size() == 3 && dense.bytes().size() == 12 &&
          isa<ElementsAttr>(Attribute(dense)));
    FAILS(WrongKind, "'i32'", dense.values<float>());
    FAILS(WrongKind, "'i32'", DenseArrayAttr::get<int64_t>(i32, {1}));
    SAME(DenseArrayAttr::get<bool>(IntegerType::get(context, 1), {true, false}).str(), "array<i1: true, false>");

    std::vector<int32_t> weights{4, 5, 6};
    const void *address = weights.data();
    auto resource = DenseResourceAttr::create(type, "weights", std::move(weights));
    bool isInPlace = false;
    resource.withData([&](std::string_view data) { isInPlace = data.data() == address && data.size() == 12; });
    CHECK(isInPlace && resource.name() == "weights");
}

TEST(locationsAndAffineMaps) {
    Location file = FileLocation::get(context, "a.cpp", 3, 7), named = NameLocation::get(context, "x", file);
    SAME(CallSiteLocation::get(file, named).str(), R"(loc(callsite("a.cpp":3:7 at "x"("a.cpp":3:7))))");
    auto fused = cast<FusedLocation>(FusedLocation::get(context, {file, named}));
    CHECK(cast<FileLocation>(fused.locations()[0]).line() == 3 && cast<NameLocation>(named).child() == file);

    AffineExpr d0 = AffineExpr::dimension(context, 0), s0 = AffineExpr::symbol(context, 0);
    SAME(AffineMap::get(context, 1, 1, {d0 * 2 - s0, d0.floorDiv(4) - 1}).str(),
         "affine_map<(d0)[s0] -> (d0 * 2 - s0, d0 floordiv 4 - 1)>");
    auto set = IntegerSet::get(context, 1, 0, {{d0 % 2, true}, {d0, false}});
    CHECK(set.constraints()[0].isEquality && set.constraints()[0].expr.kind() == AffineExpr::Kind::Mod &&
          !set.constraints()[1].isEquality);
}

TEST(aSideTableResolvesEachKindOnce) {
    using Table = SideTable<std::string>;
    auto text = [](std::string string) { return std::make_unique<std::string>(std::move(string)); };
    std::atomic<int> asked{0};
    Table table(context, [&](const ClassKey &key) -> Table::Class {
        asked += key.id == IntegerType::typeId;
        if (key.id == IntegerType::typeId)
            return [&](IntegerType type) { return text("width " + std::to_string(type.width())); };
        if (key.id == FloatType::typeId)
            return [&](FloatType) { return text("float"); };
        if (key.id == IntegerAttr::typeId)
            return [&](IntegerAttr attribute) { return text(std::to_string(attribute.value())); };
        if (key.name == "builtin.module")
            return [&](Op) { return text("module"); };
        if (key.id == NoneType::typeId)
            throw Own{1};
        return {};
    });
    CHECK(asked == 0);
    Type i42 = IntegerType::get(context, 42);
    std::string *first = &table.wrap(i42), *other = nullptr;
    std::thread([&] { other = &table.wrap(i42); }).join();
    CHECK(*first == "width 42" && first == other && table.wrap(IntegerType::get(context, 1)) == "width 1" &&
          asked == 1);
    CHECK(table.wrap(BFloat16Type::get(context)) == "float" && *table.wrap(*createModule(context)) == "module");
    FAILS(WrongKind, "no wrapper for 'tuple<>'", table.wrap(TupleType::get(context, {})));
    THROWS_OWN(1, table.wrap(NoneType::get(context)));

    std::shared_ptr<std::string> five = table.wrap(i64(context, 5));
    CHECK(five == table.wrap(i64(context, 5)));
    table.registerClass(ClassKey::kind(IntegerType::typeId), [&](Type) { return text("replaced"); });
    table.registerClass(ClassKey::typeName("far.away"),
                        [&](OpaqueType type) { return text(std::string(type.body())); });
    CHECK(table.wrap(i42) == "replaced" && *first == "width 42" &&
          table.wrap(Type::parse(context, "!far.away")) == "away");
    {
        Table gone = std::move(table);
    }
    CHECK(*five == "5");
}

TEST(aSideTableOutlivesItsContext) {
    std::optional<Context> own(std::in_place);
    auto witness = std::make_shared<int>();
    std::optional<SideTable<int>> table(std::in_place, *own,
                                        [&](const ClassKey &) { return [&](Type) { return witness; }; });
    table->wrap(IndexType::get(*own));
    FAILS(Foreign, "another context", table->wrap(IndexType::get(context)));
    own.reset();
    CHECK(witness.use_count() == 2);
    table.reset();
    CHECK(witness.use_count() == 1);
}
