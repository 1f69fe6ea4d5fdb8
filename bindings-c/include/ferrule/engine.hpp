// Compiles a module, and calls its functions.

#pragma once

#include <array>
#include <complex>

#include "ir.hpp"

namespace ferrule {

namespace detail {

template <class T> inline constexpr bool isComplex = false;
template <class T> inline constexpr bool isComplex<std::complex<T>> = true;

template <class T> constexpr FrlScalar scalarOf() {
    if constexpr (std::is_same_v<T, bool>) {
        return FRL_SCALAR_BOOL;
    } else if constexpr (std::is_integral_v<T>) {
        static_assert(sizeof(T) <= 8);
        return (std::is_signed_v<T> ? FRL_SCALAR_I8 : FRL_SCALAR_U8) + (sizeof(T) > 1) + (sizeof(T) > 2) +
               (sizeof(T) > 4);
    } else if constexpr (isComplex<T>) {
        return scalarOf<typename T::value_type>() - FRL_SCALAR_F32 + FRL_SCALAR_COMPLEX_F32;
    } else {
        static_assert(std::is_same_v<T, float> || std::is_same_v<T, double>, "compiled code has no such number");
        return std::is_same_v<T, float> ? FRL_SCALAR_F32 : FRL_SCALAR_F64;
    }
}

inline bool isInteger(FrlScalar scalar) { return scalar >= FRL_SCALAR_I8 && scalar <= FRL_SCALAR_U64; }

/// Integers may differ in sign.
inline bool haveOneLayout(FrlScalar left, FrlScalar right) {
    return left == right || (isInteger(left) && isInteger(right) && (left - right) % 4 == 0);
}

template <class T> struct Passed;

} // namespace detail

/// A memref or a tensor. `T` is `const` unless the code may write to it. A copy names the same elements.
///
/// One that is made here borrows them. A result owns them.
template <class T> class Array {
public:
    /// `strides` count elements. Without them the order is row-major.
    Array(T *data, std::vector<int64_t> shape, std::vector<int64_t> strides = {})
        : data_(data), shape_(std::move(shape)), strides_(std::move(strides)) {
        if (strides_.empty()) {
            strides_.resize(shape_.size());
            uint64_t stride = 1;
            for (size_t axis = shape_.size(); axis-- > 0; stride *= static_cast<uint64_t>(shape_[axis]))
                strides_[axis] = static_cast<int64_t>(stride);
        }
        if (strides_.size() != shape_.size())
            throw Error(Status::InvalidArgument, "an array needs a stride for each dimension, or for none");
        for (int64_t &stride : strides_)
            stride = static_cast<int64_t>(static_cast<uint64_t>(stride) * sizeof(T));
    }

    /// One dimension, over a vector or its like.
    template <class Range,
              class = std::enable_if_t<std::is_convertible_v<decltype(std::data(std::declval<Range &>())), T *>>>
    Array(Range &&range) : Array(std::data(range), {static_cast<int64_t>(std::size(range))}) {}

    /// The same elements, to be read only.
    template <class Mutable, class = std::enable_if_t<std::is_same_v<const Mutable, T> && !std::is_const_v<Mutable>>>
    Array(const Array<Mutable> &other)
        : data_(other.data_), shape_(other.shape_), strides_(other.strides_), owner_(other.owner_) {}

    const std::vector<int64_t> &shape() const { return shape_; }

    /// The element at these indices, which are checked.
    template <class... Indices> T &operator()(Indices... indices) const {
        std::array<size_t, sizeof...(Indices)> all{static_cast<size_t>(indices)...};
        if (all.size() != shape_.size())
            throw Error(Status::Index, "the array needs " + std::to_string(shape_.size()) + " indices");
        T *element = data_;
        for (size_t axis = 0; axis < shape_.size(); axis++) {
            detail::checkIndex(all[axis], static_cast<size_t>(shape_[axis]));
            element += static_cast<int64_t>(all[axis]) * (strides_[axis] / int64_t(sizeof(T)));
        }
        return *element;
    }

private:
    template <class> friend class Array;
    friend struct detail::Passed<Array>;

    T *data_;
    /// The strides are in bytes.
    std::vector<int64_t> shape_, strides_;
    std::shared_ptr<FrlResults> owner_;
};

namespace detail {

/// Converts a number.
template <class T> struct Passed {
    static constexpr FrlScalar scalar = scalarOf<T>();

    /// A `float` also stands for narrower floats.
    static bool standsFor(const FrlDatumType &type) {
        bool isNarrow = type.element == FRL_SCALAR_F16 || type.element == FRL_SCALAR_BF16;
        return !type.is_array && (haveOneLayout(scalar, type.element) || (scalar == FRL_SCALAR_F32 && isNarrow));
    }

    static FrlDatum from(T value) {
        FrlDatum datum{};
        if constexpr (isComplex<T>) {
            datum.kind = FRL_DATUM_COMPLEX;
            datum.real = value.real();
            datum.imaginary = value.imag();
        } else if constexpr (std::is_floating_point_v<T>) {
            datum.kind = FRL_DATUM_FLOAT;
            datum.real = value;
        } else {
            datum.kind = scalar == FRL_SCALAR_BOOL ? FRL_DATUM_BOOL
                         : std::is_signed_v<T>     ? FRL_DATUM_INTEGER
                                                   : FRL_DATUM_UNSIGNED;
            datum.integer = static_cast<int64_t>(value);
        }
        return datum;
    }

    /// A datum does not tell the width of its number.
    static bool holds(const FrlDatum &datum) {
        if (!isInteger(scalar))
            return datum.kind == from(T()).kind;
        constexpr int64_t half = int64_t(1) << (8 * std::min<size_t>(sizeof(T), 4) - 1);
        return (datum.kind == FRL_DATUM_INTEGER || datum.kind == FRL_DATUM_UNSIGNED) &&
               (sizeof(T) == 8 || (datum.integer >= -half && datum.integer < 2 * half));
    }

    static T to(const FrlDatum &datum, const std::shared_ptr<FrlResults> &) {
        if constexpr (isComplex<T>)
            return T(std::complex<double>(datum.real, datum.imaginary));
        else if constexpr (std::is_floating_point_v<T>)
            return static_cast<T>(datum.real);
        else
            return static_cast<T>(datum.integer);
    }
};

template <class T> struct Passed<Array<T>> {
    static constexpr FrlScalar scalar = scalarOf<std::remove_const_t<T>>();

    static bool standsFor(const FrlDatumType &type) { return type.is_array && haveOneLayout(scalar, type.element); }

    static FrlDatum from(const Array<T> &array) {
        FrlDatum datum{};
        datum.kind = FRL_DATUM_ARRAY;
        datum.element = scalar;
        datum.data = const_cast<std::remove_const_t<T> *>(array.data_);
        datum.shape = toC(array.shape_);
        datum.strides = toC(array.strides_);
        datum.is_writable = !std::is_const_v<T>;
        return datum;
    }

    static bool holds(const FrlDatum &datum) {
        return datum.kind == FRL_DATUM_ARRAY && haveOneLayout(scalar, datum.element) &&
               (datum.is_writable || std::is_const_v<T>);
    }

    static Array<T> to(const FrlDatum &datum, const std::shared_ptr<FrlResults> &owner) {
        Array<T> array(static_cast<T *>(datum.data), {datum.shape.items, datum.shape.items + datum.shape.count});
        array.strides_.assign(datum.strides.items, datum.strides.items + datum.strides.count);
        array.owner_ = owner;
        return array;
    }
};

/// The arguments or the results of a function. Results are `void`, one value or a tuple.
template <class T> struct Data : Data<std::tuple<T>> {};

template <class... Ts> struct Data<std::tuple<Ts...>> {
    static void check(const FrlCompiledFunction *function, bool ofResults, std::string_view name) {
        auto types = copyOut<FrlDatumType>(frl_compiled_function_types, function, ofResults);
        std::string role = ofResults ? "result" : "argument", owner = "'" + std::string(name) + "'";
        checkCount(types.size(), owner, role);
        size_t index = 0;
        if (!((Passed<Ts>::standsFor(types[index]) && ++index) && ...))
            refuse(index, owner, role);
    }

    static std::tuple<Ts...> read(Span<FrlDatum> data, const std::shared_ptr<FrlResults> &results) {
        std::string role = results ? "result" : "argument", owner = results ? "the call" : "the host function";
        checkCount(data.size(), owner, role);
        size_t index = 0;
        if (!((Passed<Ts>::holds(data[index]) && ++index) && ...))
            refuse(index, owner, role);
        return convert(data, results, std::index_sequence_for<Ts...>());
    }

    static void write([[maybe_unused]] FrlResults *results, const std::tuple<Ts...> &values) {
        std::apply([&](const Ts &...each) { (call(frl_results_add, results, Passed<Ts>::from(each)), ...); }, values);
    }

private:
    template <size_t... Indices>
    static std::tuple<Ts...> convert([[maybe_unused]] Span<FrlDatum> data,
                                     [[maybe_unused]] const std::shared_ptr<FrlResults> &results,
                                     std::index_sequence<Indices...>) {
        return {Passed<Ts>::to(data[Indices], results)...};
    }

    static void checkCount(size_t count, const std::string &owner, const std::string &role) {
        if (count != sizeof...(Ts))
            throw Error(Status::InvalidArgument, owner + " has " + std::to_string(count) + " " + role +
                                                     "s, but the C++ type has " + std::to_string(sizeof...(Ts)));
    }

    [[noreturn]] static void refuse(size_t index, const std::string &owner, const std::string &role) {
        throw Error(Status::WrongKind,
                    role + " #" + std::to_string(index) + " of " + owner + " is not of its C++ type");
    }
};

template <> struct Data<void> : Data<std::tuple<>> {};

template <class T> inline constexpr bool isTuple = false;
template <class... Ts> inline constexpr bool isTuple<std::tuple<Ts...>> = true;

} // namespace detail

template <class Signature> class CompiledFunction;

/// A function of an engine, which keeps the code alive. Any thread may call it.
template <class Result, class... Arguments> class CompiledFunction<Result(Arguments...)> {
public:
    /// A failed check throws an error of status `Execution`.
    Result operator()(const Arguments &...arguments) const {
        std::array<FrlDatum, sizeof...(Arguments)> given{detail::Passed<Arguments>::from(arguments)...};
        FrlDatumList list{given.data(), given.size()};
        std::shared_ptr<FrlResults> results(detail::call<FrlResults *>(frl_compiled_function_call, raw_.get(), list),
                                            frl_results_destroy);
        auto data = detail::copyOut<FrlDatum>(frl_results_get, results.get());
        [[maybe_unused]] auto values = detail::Data<Result>::read({data.data(), data.size()}, results);
        if constexpr (detail::isTuple<Result>)
            return values;
        else if constexpr (!std::is_void_v<Result>)
            return std::get<0>(std::move(values));
    }

private:
    friend class Engine;

    CompiledFunction(const FrlEngine *engine, std::string_view name)
        : raw_(detail::call<FrlCompiledFunction *>(frl_compiled_function_create, engine, name),
               frl_compiled_function_destroy) {
        detail::Data<std::tuple<Arguments...>>::check(raw_.get(), false, name);
        detail::Data<Result>::check(raw_.get(), true, name);
    }

    std::shared_ptr<FrlCompiledFunction> raw_;
};

/// How to compile a module.
class EngineOptions {
public:
    /// `optimization` is from 0 to 3. `isChecked` is whether loads, stores and integer divisions are checked.
    explicit EngineOptions(uint32_t optimization = 2, bool isChecked = true) {
        detail::call(frl_engine_options_set, raw_.get(), optimization, isChecked);
    }

    /// Adds a shared library with functions that the module only declares.
    EngineOptions &library(std::string_view path) {
        detail::call(frl_engine_options_add_library, raw_.get(), path);
        return *this;
    }

    /// Adds the body of such a function, whose arrays last until it returns. Its exception comes out of the call.
    template <class F> EngineOptions &function(std::string_view name, F body) {
        return add(name, std::function(std::move(body)));
    }

private:
    friend class Engine;

    template <class Result, class... Arguments>
    EngineOptions &add(std::string_view name, std::function<Result(Arguments...)> body) {
        auto table = detail::owning<FrlHostFunction>(std::move(body));
        table.name = detail::toC(name);
        table.run = [](void *data, FrlDatumList given, [[maybe_unused]] FrlResults *results, FrlError *error) {
            detail::guard(error, [&] {
                auto &run = detail::stored<std::function<Result(Arguments...)>>(data);
                auto arguments =
                    detail::Data<std::tuple<std::decay_t<Arguments>...>>::read({given.items, given.count}, nullptr);
                if constexpr (std::is_void_v<Result>)
                    std::apply(run, arguments);
                else
                    detail::Data<Result>::write(results, std::apply(run, arguments));
            });
        };
        detail::call(frl_engine_options_add_function, raw_.get(), &table);
        return *this;
    }

    detail::Unique<FrlEngineOptions, frl_engine_options_destroy> raw_{frl_engine_options_create()};
};

/// A module, compiled for this processor. It needs nothing of its context, and any thread may use it.
class Engine {
public:
    /// Lowers a copy of `module`, and compiles it with the system's LLVM.
    explicit Engine(Op module, const EngineOptions &options = EngineOptions())
        : raw_(detail::call<FrlEngine *>(frl_engine_create, module, options.raw_.get())) {}

    /// A function with a C++ type, which must fit its signature: `function<float(Array<const float>, int32_t)>("f")`.
    template <class Signature> CompiledFunction<Signature> function(std::string_view name) const {
        return {raw_.get(), name};
    }

    /// The contents of its object file.
    std::string objectFile() const { return detail::written(frl_engine_write_object, raw_.get()); }

private:
    detail::Unique<FrlEngine, frl_engine_destroy> raw_;
};

} // namespace ferrule
