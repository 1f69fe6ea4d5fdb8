// Making and copying ops.

#pragma once

#include "ir.hpp"

namespace ferrule {

/// A `builtin.module` with one empty block.
inline Owned<Op> createModule(ContextRef context, Location location = {}) {
    return Owned<Op>::adopt(detail::call<Op>(frl_module_create, context, location));
}

/// All that an op is made from. Give operands and results as flat lists, or, for a registered op,
/// by the groups in its description, which also fills in segment sizes and regions.
///
/// The result types of a registered op are inferred if none are given.
class NewOp {
public:
    NewOp(Location location, std::string_view name)
        : location_(location), name_(Identifier::get(location.context(), name)) {}

    NewOp &operands(const Items<Value> &values) { return append(operands_, values); }
    NewOp &results(const Items<Type> &types) {
        hasFlatResults_ = true;
        return append(results_, types);
    }
    NewOp &operand(std::string_view group, Value value) { return operands(group, {value}); }
    /// For a list of lists, `lengths` says how many of the values each takes.
    NewOp &operands(std::string_view group, const Items<Value> &values, const Items<size_t> &lengths = {}) {
        operandGroups_.push_back(
            {std::string(group), {values.begin(), values.end()}, {lengths.begin(), lengths.end()}});
        return *this;
    }
    NewOp &result(std::string_view group, Type type) { return results(group, {type}); }
    NewOp &results(std::string_view group, const Items<Type> &types) {
        resultGroups_.push_back({std::string(group), {types.begin(), types.end()}, {}});
        return *this;
    }
    NewOp &attribute(std::string_view key, Attribute value) { return attributes({{key, value}}); }
    NewOp &attributes(const Items<NamedAttribute> &entries) { return append(attributes_, entries); }
    NewOp &successors(const Items<Block> &blocks) { return append(successors_, blocks); }
    /// Regions that are in no op yet.
    NewOp &regions(const Items<Region> &given) { return append(regions_, given); }
    /// How many new regions follow those. With groups, how many the last, variadic one has.
    NewOp &emptyRegions(size_t count) {
        emptyRegions_ = count;
        return *this;
    }
    /// For an op that is not registered, what is printed as `<{...}>`.
    NewOp &properties(Attribute value) {
        properties_ = value;
        return *this;
    }

    /// Makes the op at a position, where it lives with its tree. It is not verified.
    Op insert(Position position) const { return make(frl_op_insert_new, frl_op_insert_named, position); }
    /// Makes the op in no block.
    Owned<Op> create() const { return Owned<Op>::adopt(make(frl_op_create, frl_op_create_named, name_.context())); }

private:
    template <class T> struct Group {
        std::string name;
        std::vector<T> items;
        std::vector<size_t> lengths;
    };

    template <class T> NewOp &append(std::vector<T> &list, const Items<T> &items) {
        list.insert(list.end(), items.begin(), items.end());
        return *this;
    }

    template <class Struct> Struct common() const {
        auto parts = detail::sized<Struct>();
        parts.name = name_;
        parts.location = location_;
        parts.attributes = detail::toC(attributes_);
        parts.successors = detail::toC(successors_);
        parts.regions = detail::toC(regions_);
        return parts;
    }

    template <class Flat, class Named, class Where> Op make(Flat flat, Named named, Where where) const {
        bool isFlat = !operands_.empty() || hasFlatResults_ || properties_;
        bool hasGroups = !operandGroups_.empty() || !resultGroups_.empty();
        if (isFlat && hasGroups)
            throw Error(Status::InvalidArgument,
                        "give an op's operands and results as flat lists or by group, not both");
        bool isRegistered = name_.context().definesOp(name_.text());
        return hasGroups || (isRegistered && !isFlat) ? makeNamed(named, where) : makeFlat(flat, where, isRegistered);
    }

    template <class Make, class Where> Op makeFlat(Make function, Where where, bool isRegistered) const {
        std::vector<Type> inferred;
        bool infers = isRegistered && !hasFlatResults_;
        if (infers) {
            std::vector<Type> types;
            for (Value value : operands_)
                types.push_back(value.type());
            inferred = detail::collect<Type, FrlType>(frl_infer_result_types, name_, types, attributes_);
        }
        auto state = common<FrlOpState>();
        state.operands = detail::toC(operands_);
        state.results = detail::toC(infers ? inferred : results_);
        state.empty_regions = emptyRegions_;
        state.properties = properties_;
        return detail::call<Op>(function, where, &state);
    }

    template <class Make, class Where> Op makeNamed(Make function, Where where) const {
        std::vector<FrlOperandGroup> operandLists;
        for (const auto &group : operandGroups_)
            operandLists.push_back(
                {detail::toC(std::string_view(group.name)), detail::toC(group.items), detail::toC(group.lengths)});
        std::vector<FrlResultGroup> resultLists;
        for (const auto &group : resultGroups_)
            resultLists.push_back({detail::toC(std::string_view(group.name)), detail::toC(group.items)});
        auto parts = common<FrlOpParts>();
        parts.operands = detail::toC(operandLists);
        parts.results = detail::toC(resultLists);
        parts.variadic_regions = emptyRegions_;
        return detail::call<Op>(function, where, &parts);
    }

    Location location_;
    Identifier name_;
    std::vector<Value> operands_;
    std::vector<Type> results_;
    bool hasFlatResults_ = false;
    std::vector<Group<Value>> operandGroups_;
    std::vector<Group<Type>> resultGroups_;
    std::vector<NamedAttribute> attributes_;
    std::vector<Block> successors_;
    std::vector<Region> regions_;
    size_t emptyRegions_ = 0;
    Attribute properties_;
};

/// Which values and blocks of a copy stand for which of the original. `clone` follows it and adds to it.
class Mapping {
public:
    explicit Mapping(ContextRef context) : raw_(detail::call<FrlMapping *>(frl_mapping_create, context)) {}

    void map(Value from, Value to) { detail::call(frl_mapping_set_value, raw_.get(), from, to); }
    void map(Block from, Block to) { detail::call(frl_mapping_set_block, raw_.get(), from, to); }
    /// What is not mapped stands for itself.
    Value lookup(Value value) const { return detail::call<Value>(frl_mapping_value, raw_.get(), value); }
    Block lookup(Block block) const { return detail::call<Block>(frl_mapping_block, raw_.get(), block); }

    operator FrlMapping *() { return raw_.get(); }

private:
    detail::Unique<FrlMapping, frl_mapping_destroy> raw_;
};

} // namespace ferrule
