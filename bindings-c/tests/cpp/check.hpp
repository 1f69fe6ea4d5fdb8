// A small test runner.

#pragma once

#include <ferrule/ferrule.hpp>

#include <iostream>
#include <sstream>

using namespace ferrule;

struct Test {
    const char *name;
    void (*run)(Context &);
};

inline std::vector<Test> tests;
inline int failures = 0;

/// Each test gets a new context, which accepts unregistered ops.
#define TEST(name)                                                                                                     \
    static void name(Context &);                                                                                       \
    [[maybe_unused]] static const Test name##Entry = tests.emplace_back(Test{#name, name});                            \
    static void name([[maybe_unused]] Context &context)

inline void expect(bool holds, const char *file, int line, std::string_view what) {
    if (!holds) {
        std::cerr << file << ':' << line << ": " << what << '\n';
        failures++;
    }
}

inline void expectText(const std::string &text, std::string_view part, bool whole, const char *file, int line) {
    expect(whole ? text == part : text.find(part) != std::string::npos, file, line, "got: " + text);
}

template <class Body> void expectError(Body body, Status status, std::string_view part, const char *file, int line) {
    try {
        body();
        expect(false, file, line, "nothing was thrown");
    } catch (const Error &error) {
        expect(error.status() == status, file, line,
               "status " + std::to_string(int(error.status())) + ": " + error.what());
        expectText(error.what(), part, false, file, line);
    }
}

/// An exception that the library can know nothing about.
struct Own {
    int code;
};

template <class Body> int codeThrownBy(Body body) {
    try {
        body();
    } catch (const Own &own) {
        return own.code;
    }
    return 0;
}

#define CHECK(...) expect(bool(__VA_ARGS__), __FILE__, __LINE__, #__VA_ARGS__)
#define SAME(text, expected) expectText(text, expected, true, __FILE__, __LINE__)
#define HOLDS(text, part) expectText(text, part, false, __FILE__, __LINE__)
#define FAILS(status, part, ...) expectError([&] { (void)(__VA_ARGS__); }, Status::status, part, __FILE__, __LINE__)
#define THROWS_OWN(code, ...) CHECK(codeThrownBy([&] { (void)(__VA_ARGS__); }) == code)

struct FuncOp : DialectOp<FuncOp, SymbolOp> {
    static constexpr std::string_view kindName = "func.func";
};

struct MulIOp : DialectOp<MulIOp> {
    static constexpr std::string_view kindName = "arith.muli";

    Value lhs() const { return operand("lhs"); }
    Value rhs() const { return operand("rhs"); }
};

inline constexpr std::string_view squares = R"(func.func @f(%x: i32) -> i32 {
  %a = arith.muli %x, %x : i32
  %b = arith.muli %x, %x : i32
  %c = arith.addi %a, %b : i32
  return %c : i32
})";

/// The first op with a name, or null.
inline Op find(Op root, std::string_view name) {
    Op found;
    root.walk([&](Op op) { return op.name() == name ? (found = op, WalkResult::Interrupt) : WalkResult::Advance; });
    return found;
}
