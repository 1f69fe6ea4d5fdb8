// Running code.

#include "check.hpp"

TEST(compiledFunctionsAreTypedAndChecked) {
    Owned<Op> module = parse(context, R"(
func.func private @ask(memref<?xf32>, i32) -> f32
func.func @at(%a: memref<?xf32>, %i: i32) -> f32 {
  %k = arith.index_cast %i : i32 to index
  %x = memref.load %a[%k] : memref<?xf32>
  return %x : f32
}
func.func @asking(%a: memref<?xf32>, %i: i32) {
  %k = arith.constant 0 : index
  %x = call @ask(%a, %i) : (memref<?xf32>, i32) -> f32
  memref.store %x, %a[%k] : memref<?xf32>
  return
}
func.func @twin(%a: memref<2x2xi8, strided<[?, ?]>>, %z: complex<f32>) -> (memref<2x2xi8>, complex<f32>) {
  %b = memref.alloc() : memref<2x2xi8>
  memref.copy %a, %b : memref<2x2xi8, strided<[?, ?]>> to memref<2x2xi8>
  return %b, %z : memref<2x2xi8>, complex<f32>
})");
    Engine engine(*module, EngineOptions(0).function("ask", [](const Array<float> &numbers, int32_t index) {
        if (index < 0)
            throw Own{4};
        return numbers(index) *= 2;
    }));
    std::vector<float> numbers{1.5f, 2.5f};
    auto at = engine.function<float(Array<const float>, int32_t)>("at");
    CHECK(at(numbers, 1) == 2.5f);
    FAILS(Execution, "", at(numbers, 2));

    auto asking = engine.function<void(Array<float>, int32_t)>("asking");
    asking(numbers, 1);
    CHECK(numbers == std::vector<float>{5, 5});
    THROWS_OWN(4, asking(numbers, -1));
    FAILS(Index, "out of range", asking(numbers, 2));

    using Pair = std::tuple<Array<uint8_t>, std::complex<float>>;
    const uint8_t bytes[] = {1, 2, 3, 200};
    auto copy = engine.function<Pair(Array<const uint8_t>, std::complex<float>)>("twin");
    auto [twin, z] = copy({bytes, {2, 2}, {1, 2}}, {1, 2});
    CHECK(twin(0, 1) == 3 && twin(1, 1) == 200 && z.imag() == 2);
    FAILS(Index, "needs 2 indices", twin(0));

    FAILS(InvalidArgument, "'at' has 2 arguments", engine.function<float()>("at"));
    FAILS(WrongKind, "argument #1 of 'at'", engine.function<float(Array<float>, int64_t)>("at"));
    FAILS(WrongKind, "result #0 of 'at'", engine.function<double(Array<float>, int32_t)>("at"));
    CHECK(!engine.objectFile().empty());
}
