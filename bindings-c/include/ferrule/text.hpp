// Reading and writing text and bytecode.

#pragma once

#include "ir.hpp"

namespace ferrule {

struct ParseOptions {
    /// The file name for locations and errors. A file has its path.
    std::string name = "-";
    bool verify = true;
    /// The input is exactly one op, and no module is put around it.
    bool singleOp = false;
};

namespace detail {

inline uint64_t flagsOf(const ParseOptions &options) {
    return flagIf(!options.verify, FRL_PARSE_NO_VERIFY) | flagIf(options.singleOp, FRL_PARSE_SINGLE_OP);
}

} // namespace detail

/// Reads text or bytecode into a module.
inline Owned<Op> parse(ContextRef context, std::string_view input, const ParseOptions &options = {}) {
    return Owned<Op>::adopt(
        detail::call<Op>(frl_op_parse, context, input, std::string_view(options.name), detail::flagsOf(options)));
}

inline Owned<Op> parseFile(ContextRef context, std::string_view path, const ParseOptions &options = {}) {
    return Owned<Op>::adopt(detail::call<Op>(frl_op_parse_file, context, path, detail::flagsOf(options)));
}

/// Each is as its `FRL_PRINT_*` in ferrule.h.
struct PrintOptions {
    bool generic = false;
    bool debugInfo = false;
    bool prettyDebugInfo = false;
    bool localScope = false;
    bool assumeVerified = false;
    bool skipRegions = false;
    bool nameLocations = false;
    bool uniqueNames = false;
    std::optional<uint64_t> elideElementsAbove, elideResourcesAbove, hexElementsAbove;

    explicit operator FrlPrintOptions() const {
        using detail::flagIf;
        uint64_t flags = flagIf(generic, FRL_PRINT_GENERIC) | flagIf(debugInfo, FRL_PRINT_DEBUG_INFO) |
                         flagIf(prettyDebugInfo, FRL_PRINT_PRETTY_DEBUG_INFO) |
                         flagIf(localScope, FRL_PRINT_LOCAL_SCOPE) | flagIf(assumeVerified, FRL_PRINT_ASSUME_VERIFIED) |
                         flagIf(skipRegions, FRL_PRINT_SKIP_REGIONS) | flagIf(nameLocations, FRL_PRINT_NAME_LOCATIONS) |
                         flagIf(uniqueNames, FRL_PRINT_UNIQUE_NAMES) |
                         flagIf(elideElementsAbove.has_value(), FRL_PRINT_ELIDE_ELEMENTS) |
                         flagIf(elideResourcesAbove.has_value(), FRL_PRINT_ELIDE_RESOURCES) |
                         flagIf(hexElementsAbove.has_value(), FRL_PRINT_HEX_LIMIT);
        return {sizeof(FrlPrintOptions), flags, elideElementsAbove.value_or(0), elideResourcesAbove.value_or(0),
                hexElementsAbove.value_or(0)};
    }
};

namespace detail {

inline auto printerOf(Op) { return frl_op_print; }
inline auto printerOf(Block) { return frl_block_print; }
inline auto printerOf(Region) { return frl_region_print; }
inline auto printerOf(Value) { return frl_value_print; }

template <class T> using IfPrintable = decltype(printerOf(std::declval<T>()));

inline auto writerTo(std::ostream &out) {
    return [&out](std::string_view piece) { out.write(piece.data(), static_cast<std::streamsize>(piece.size())); };
}

} // namespace detail

/// Writes an op, a block, a region or a value. An op that does not verify is written in the generic form.
template <class T, class = detail::IfPrintable<T>>
void print(std::ostream &out, T entity, const PrintOptions &options = {}) {
    FrlPrintOptions raw(options);
    auto write = detail::writerTo(out);
    detail::call(detail::printerOf(entity), entity, &raw, detail::sink(write));
}

template <class T, class = detail::IfPrintable<T>> std::string toString(T entity, const PrintOptions &options = {}) {
    FrlPrintOptions raw(options);
    return detail::written(detail::printerOf(entity), entity, &raw);
}

template <class T, class = detail::IfPrintable<T>> std::ostream &operator<<(std::ostream &out, T entity) {
    ferrule::print(out, entity);
    return out;
}

/// MLIR bytecode, by default of the newest version.
inline std::string toBytecode(Op op, uint32_t version = frl_bytecode_version()) {
    return detail::written(frl_op_write_bytecode, op, version);
}

inline void writeBytecode(std::ostream &out, Op op, uint32_t version = frl_bytecode_version()) {
    auto write = detail::writerTo(out);
    detail::call(frl_op_write_bytecode, op, version, detail::sink(write));
}

enum class GraphKind : FrlGraphKind { DataFlow = FRL_GRAPH_DATA_FLOW, ControlFlow = FRL_GRAPH_CONTROL_FLOW };

inline std::string toGraphviz(Op op, GraphKind kind = GraphKind::DataFlow) {
    return detail::written(frl_op_write_graphviz, op, kind);
}

} // namespace ferrule
