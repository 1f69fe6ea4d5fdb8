// Ops, blocks, regions and values. A handle of one that was erased throws `Status::Stale`.

#pragma once

#include "locations.hpp"

namespace ferrule {

class Block;
class Op;
class Region;
struct Use;
template <class T> class Owned;

namespace detail {

/// A handle that is a context and an id.
template <class Self, class Raw, FrlStatus (*Check)(Raw, FrlError *)> class Entity {
public:
    constexpr Entity() = default;
    constexpr explicit Entity(Raw raw) : raw_(raw) {}

    constexpr operator Raw() const { return raw_; }
    constexpr explicit operator bool() const { return raw_.id != 0; }
    friend constexpr bool operator==(const Self &a, const Self &b) {
        return a.raw_.id == b.raw_.id && a.raw_.context.ptr == b.raw_.context.ptr;
    }
    friend constexpr bool operator!=(const Self &a, const Self &b) { return !(a == b); }
    size_t hash() const noexcept { return std::hash<uint64_t>()(raw_.id); }

    ContextRef context() const { return ContextRef(raw_.context); }
    /// Whether it is not null, and has been neither erased nor freed.
    bool isValid() const { return Check(raw_, nullptr) == FRL_OK; }

protected:
    Raw raw_{};
};

} // namespace detail

/// An op's result or a block's argument.
class Value : public detail::Entity<Value, FrlValue, frl_value_check>, public detail::Castable<Value> {
public:
    using Entity::Entity;

    Type type() const { return detail::call<Type>(frl_value_type, raw_); }
    Location location() const { return detail::call<Location>(frl_value_location, raw_); }
    /// Null for an argument.
    inline Op definingOp() const;
    inline Block parentBlock() const;
    /// Its index among its op's results or its block's arguments.
    size_t number() const { return detail::call<size_t>(frl_value_number, raw_); }
    /// The constant that it is, or null.
    Attribute constant() const { return detail::call<Attribute>(frl_value_constant, raw_); }

    bool isUnused() const { return detail::call<bool>(frl_value_is_unused, raw_); }
    bool hasOneUse() const { return detail::call<bool>(frl_value_has_one_use, raw_); }
    /// A copy, which later edits do not change.
    inline std::vector<Use> uses() const;

    void setType(Type to) const { detail::call(frl_value_set_type, raw_, to); }
    void replaceAllUsesWith(Value other) const { detail::call(frl_value_replace_all_uses, raw_, other); }
    inline void replaceUsesExcept(Value other, const Items<Op> &except) const;

    /// Its name in text, such as `%0`.
    std::string name() const { return detail::written(frl_value_print_name, raw_, nullptr); }
};

class OpResult : public Refined<OpResult, Value> {
public:
    static bool classof(Value value) { return !detail::call<bool>(frl_value_is_argument, value); }
    static std::string_view className() { return "an op's result"; }
};

class BlockArgument : public Refined<BlockArgument, Value> {
public:
    static bool classof(Value value) { return detail::call<bool>(frl_value_is_argument, value); }
    static std::string_view className() { return "a block's argument"; }

    void setLocation(Location to) const { detail::call(frl_value_set_location, raw_, to); }
};

/// Whether a walk meets an op before or after the ops inside it.
enum class WalkOrder : FrlWalkOrder { Pre = FRL_PRE_ORDER, Post = FRL_POST_ORDER };

/// How a walk goes on. In pre-order, `Skip` leaves out the ops inside this one.
enum class WalkResult : FrlWalkResult {
    Advance = FRL_WALK_ADVANCE,
    Interrupt = FRL_WALK_INTERRUPT,
    Skip = FRL_WALK_SKIP
};

/// A place for an op.
struct Position {
    FrlPosition raw{};

    static Position atStart(FrlBlock block) { return {frl_at_start(block)}; }
    static Position atEnd(FrlBlock block) { return {frl_at_end(block)}; }
    static Position before(FrlOp op) { return {frl_before(op)}; }
    static Position after(FrlOp op) { return {frl_after(op)}; }

    operator FrlPosition() const { return raw; }
};

class Op : public detail::Entity<Op, FrlOp, frl_op_check>, public detail::Castable<Op> {
public:
    using Entity::Entity;

    Identifier name() const { return detail::call<Identifier>(frl_op_name, raw_); }
    Location location() const { return detail::call<Location>(frl_op_location, raw_); }
    /// Verifies it and all inside it.
    void verify() const { detail::call(frl_op_verify, raw_); }
    bool isRegistered() const { return detail::call<bool>(frl_op_is_registered, raw_); }
    /// A trait is named as in a description: `pure`, say.
    bool hasTrait(std::string_view trait) const { return detail::call<bool>(frl_op_has_trait, raw_, trait); }
    bool implements(std::string_view interface) const { return detail::call<bool>(frl_op_implements, raw_, interface); }

    Value operand(size_t index) const { return detail::call<Value>(frl_op_operand, raw_, index); }
    Value result(size_t index = 0) const { return detail::call<Value>(frl_op_result, raw_, index); }
    inline Region region(size_t index = 0) const;
    inline Block successor(size_t index) const;
    inline Slice<Op, Value> operands() const;
    inline Slice<Op, Value> results() const;
    inline Slice<Op, Region> regions() const;
    inline Slice<Op, Block> successors() const;
    /// The first block of its first region, or null if that is empty.
    inline Block body() const;

    // A registered op's groups, by the names in its description.
    Value operand(std::string_view group) const { return detail::call<Value>(frl_op_operand_named, raw_, group); }
    Value result(std::string_view group) const { return detail::call<Value>(frl_op_result_named, raw_, group); }
    inline Slice<Op, Value> operands(std::string_view group) const;
    inline Slice<Op, Value> results(std::string_view group) const;
    /// An inherent attribute, or else its default, or else null.
    Attribute inherent(std::string_view key) const { return detail::call<Attribute>(frl_op_inherent, raw_, key); }

    /// The inherent or else the discardable attribute with this key, or null.
    Attribute attribute(std::string_view key) const { return detail::call<Attribute>(frl_op_attribute, raw_, key); }
    /// Both sorts, in the order of their keys. Later edits do not change the list.
    Span<NamedAttribute> attributes() const { return detail::call<Span<NamedAttribute>>(frl_op_attributes, raw_); }
    Span<NamedAttribute> discardableAttributes() const {
        return detail::call<Span<NamedAttribute>>(frl_op_discardable_attributes, raw_);
    }
    /// It may be null.
    Attribute properties() const { return detail::call<Attribute>(frl_op_properties, raw_); }

    // Each is null if there is none.
    inline Block parentBlock() const;
    Op parentOp() const { return detail::call<Op>(frl_op_parent_op, raw_); }
    Op next() const { return detail::call<Op>(frl_op_next, raw_); }
    Op previous() const { return detail::call<Op>(frl_op_previous, raw_); }

    /// `other` must be in the same block. It takes constant time.
    bool isBefore(Op other) const { return detail::call<bool>(frl_op_is_before, raw_, other); }
    /// Whether `other` is this op or inside it.
    bool contains(Op other) const { return detail::call<bool>(frl_op_contains, raw_, other); }
    bool isUnused() const { return detail::call<bool>(frl_op_is_unused, raw_); }

    /// Calls `visit` for it and each op inside it, or only for those of the class that `visit` takes.
    /// That returns nothing or a `WalkResult`, and may edit. The result is whether the walk ran to its end.
    template <class Visit> bool walk(Visit visit, WalkOrder order = WalkOrder::Post) const;

    void setLocation(Location to) const { detail::call(frl_op_set_location, raw_, to); }
    void setOperand(size_t index, Value value) const { detail::call(frl_op_set_operand, raw_, index, value); }
    void setOperands(const Items<Value> &values) const { detail::call(frl_op_set_operands, raw_, values); }
    inline void setSuccessor(size_t index, Block block) const;
    void setAttribute(std::string_view key, Attribute value) const {
        detail::call(frl_op_set_attribute, raw_, key, value);
    }
    /// Returns the attribute, or null if there was none.
    Attribute removeAttribute(std::string_view key) const {
        return detail::call<Attribute>(frl_op_remove_attribute, raw_, key);
    }
    void moveTo(Position position) const { detail::call(frl_op_move, raw_, position); }
    /// Gives the uses of its results to `values`, and erases it.
    void replaceWith(const Items<Value> &values) const { detail::call(frl_op_replace, raw_, values); }
    /// Erases it now, whoever owns it. This fails if anything else uses what it defines.
    void erase() const { detail::call(frl_op_erase, raw_); }
    /// Takes it out of its block.
    [[nodiscard]] inline Owned<Op> detach() const;
    /// A copy of it and all inside it, in no block. `mapping` is null or a `Mapping`.
    [[nodiscard]] inline Owned<Op> clone(FrlMapping *mapping = nullptr) const;
};

/// One operand of one op.
struct Use {
    Op owner;
    size_t index = 0;

    explicit Use(FrlUse raw) : owner(raw.owner), index(raw.index) {}
};

class Block : public detail::Entity<Block, FrlBlock, frl_block_check> {
public:
    using Entity::Entity;

    /// A block in no region. `locations` has one for each type, or is empty.
    [[nodiscard]] static inline Owned<Block> create(ContextRef context, const Items<Type> &types = {},
                                                    const Items<Location> &locations = {});

    Value argument(size_t index) const { return detail::call<Value>(frl_block_argument, raw_, index); }
    inline Slice<Block, Value> arguments() const;
    Chain<Op> ops() const { return Chain<Op>(firstOp()); }
    size_t opCount() const { return detail::call<size_t>(frl_block_op_count, raw_); }
    std::vector<Block> successors() const { return detail::collect<Block, FrlBlock>(frl_block_successors, raw_); }
    /// Once for each edge.
    std::vector<Block> predecessors() const { return detail::collect<Block, FrlBlock>(frl_block_predecessors, raw_); }

    // Each is null if there is none.
    Op firstOp() const { return detail::call<Op>(frl_block_first_op, raw_); }
    Op lastOp() const { return detail::call<Op>(frl_block_last_op, raw_); }
    Op terminator() const { return detail::call<Op>(frl_block_terminator, raw_); }
    inline Region parentRegion() const;
    Op parentOp() const { return detail::call<Op>(frl_block_parent_op, raw_); }
    Block next() const { return detail::call<Block>(frl_block_next, raw_); }
    Block previous() const { return detail::call<Block>(frl_block_previous, raw_); }

    BlockArgument addArgument(Type type, Location location = {}) const {
        return detail::call<BlockArgument>(frl_block_add_argument, raw_, type, location);
    }
    BlockArgument insertArgument(size_t index, Type type, Location location = {}) const {
        return detail::call<BlockArgument>(frl_block_insert_argument, raw_, index, type, location);
    }
    void eraseArgument(size_t index) const { detail::call(frl_block_erase_argument, raw_, index); }
    /// Moves it before `before` or, if that is null, to the end.
    inline void moveTo(Region region, Block before = {}) const;
    void moveOpsTo(Position position) const { detail::call(frl_block_move_ops, raw_, position); }
    /// Has every op that branches to it branch to `other`.
    void replaceAllUsesWith(Block other) const { detail::call(frl_block_replace_all_uses, raw_, other); }
    /// Moves an op and all after it into a new block, which follows theirs.
    static Block splitBefore(Op op) { return detail::call<Block>(frl_block_split_before, op); }
    void erase() const { detail::call(frl_block_erase, raw_); }
    [[nodiscard]] inline Owned<Block> detach() const;
};

class Region : public detail::Entity<Region, FrlRegion, frl_region_check> {
public:
    using Entity::Entity;

    /// A region in no op.
    [[nodiscard]] static inline Owned<Region> create(ContextRef context);

    Chain<Block> blocks() const { return Chain<Block>(firstBlock()); }
    size_t blockCount() const { return detail::call<size_t>(frl_region_block_count, raw_); }
    /// Its index among its op's regions.
    size_t number() const { return detail::call<size_t>(frl_region_number, raw_); }

    // Each is null if there is none.
    Block firstBlock() const { return detail::call<Block>(frl_region_first_block, raw_); }
    Block lastBlock() const { return detail::call<Block>(frl_region_last_block, raw_); }
    Op parentOp() const { return detail::call<Op>(frl_region_parent_op, raw_); }

    /// Makes a block at its end. `locations` has one for each type, or is empty.
    Block addBlock(const Items<Type> &types = {}, const Items<Location> &locations = {}) const {
        return detail::call<Block>(frl_block_insert_new, raw_, Block(), types, locations);
    }
    /// Moves all its blocks before `before` or, if that is null, to the end of `target`.
    void moveBlocksTo(Region target, Block before = {}) const {
        detail::call(frl_region_move_blocks, raw_, target, before);
    }
    [[nodiscard]] inline Owned<Region> clone(FrlMapping *mapping = nullptr) const;
};

namespace detail {

inline std::string brief(Op op) { return std::string(op.name().text()); }
inline std::string brief(Value value) { return value.name(); }

inline void retain(FrlOp op) { frl_op_retain(op); }
inline void retain(FrlBlock block) { frl_block_retain(block); }
inline void retain(FrlRegion region) { frl_region_retain(region); }
inline void release(FrlOp op) { frl_op_destroy(op); }
inline void release(FrlBlock block) { frl_block_destroy(block); }
inline void release(FrlRegion region) { frl_region_destroy(region); }

} // namespace detail

/// Keeps alive the whole tree that an op, a block or a region is in, now or later, and its context.
/// A tree is freed once no owner and no use reaches it.
template <class T> class [[nodiscard]] Owned {
public:
    Owned() = default;
    /// Takes over an ownership that the C API gave.
    static Owned adopt(T handle) noexcept {
        Owned owned;
        frl_context_retain(handle.context());
        owned.handle_ = handle;
        return owned;
    }
    /// Adds an owner.
    static Owned retain(T handle) noexcept {
        detail::retain(handle);
        return adopt(handle);
    }

    Owned(Owned &&other) noexcept : handle_(std::exchange(other.handle_, {})) {}
    Owned &operator=(Owned &&other) noexcept {
        Owned taken(std::move(other));
        std::swap(handle_, taken.handle_);
        return *this;
    }
    ~Owned() {
        detail::release(handle_);
        frl_context_destroy(handle_.context());
    }

    explicit operator bool() const noexcept { return static_cast<bool>(handle_); }
    T operator*() const noexcept { return handle_; }
    const T *operator->() const noexcept { return &handle_; }

private:
    T handle_;
};

Op Value::definingOp() const { return detail::call<Op>(frl_value_defining_op, raw_); }
Block Value::parentBlock() const { return detail::call<Block>(frl_value_parent_block, raw_); }
std::vector<Use> Value::uses() const { return detail::collect<Use, FrlUse>(frl_value_uses, raw_); }
void Value::replaceUsesExcept(Value other, const Items<Op> &except) const {
    detail::call(frl_value_replace_uses_except, raw_, other, except);
}

Region Op::region(size_t index) const { return detail::call<Region>(frl_op_region, raw_, index); }
Block Op::successor(size_t index) const { return detail::call<Block>(frl_op_successor, raw_, index); }
Block Op::body() const { return detail::call<Block>(frl_op_body, raw_); }
Block Op::parentBlock() const { return detail::call<Block>(frl_op_parent_block, raw_); }
void Op::setSuccessor(size_t index, Block block) const { detail::call(frl_op_set_successor, raw_, index, block); }
Owned<Op> Op::detach() const { return Owned<Op>::adopt(detail::call<Op>(frl_op_detach, raw_)); }
Owned<Op> Op::clone(FrlMapping *mapping) const {
    return Owned<Op>::adopt(detail::call<Op>(frl_op_clone, raw_, mapping));
}

Slice<Op, Value> Op::operands() const {
    return {*this, &Op::operand, {0, detail::call<size_t>(frl_op_operand_count, raw_)}};
}
Slice<Op, Value> Op::results() const {
    return {*this, &Op::result, {0, detail::call<size_t>(frl_op_result_count, raw_)}};
}
Slice<Op, Region> Op::regions() const {
    return {*this, &Op::region, {0, detail::call<size_t>(frl_op_region_count, raw_)}};
}
Slice<Op, Block> Op::successors() const {
    return {*this, &Op::successor, {0, detail::call<size_t>(frl_op_successor_count, raw_)}};
}
Slice<Op, Value> Op::operands(std::string_view group) const {
    return {*this, &Op::operand, detail::call<FrlRange>(frl_op_operand_range, raw_, group)};
}
Slice<Op, Value> Op::results(std::string_view group) const {
    return {*this, &Op::result, detail::call<FrlRange>(frl_op_result_range, raw_, group)};
}

template <class Visit> bool Op::walk(Visit visit, WalkOrder order) const {
    using Wanted = detail::Parameter<Visit, Op>;
    WalkResult last = WalkResult::Advance;
    auto step = [&](Op op) {
        Wanted wanted = ferrule::dyn_cast<Wanted>(op);
        if constexpr (std::is_void_v<decltype(visit(wanted))>) {
            if (wanted)
                visit(wanted);
        } else {
            last = wanted ? visit(wanted) : WalkResult::Advance;
        }
        return detail::toC(last);
    };
    auto run = +[](void *data, FrlOp op, FrlError *error) {
        return detail::guard(error, [&] { return detail::stored<decltype(step)>(data)(Op(op)); });
    };
    detail::call(frl_op_walk, raw_, order, run, &step);
    return last != WalkResult::Interrupt;
}

Owned<Block> Block::create(ContextRef context, const Items<Type> &types, const Items<Location> &locations) {
    return Owned<Block>::adopt(detail::call<Block>(frl_block_create, context, types, locations));
}
Slice<Block, Value> Block::arguments() const {
    return {*this, &Block::argument, {0, detail::call<size_t>(frl_block_argument_count, raw_)}};
}
Region Block::parentRegion() const { return detail::call<Region>(frl_block_parent_region, raw_); }
void Block::moveTo(Region region, Block before) const { detail::call(frl_block_move, raw_, region, before); }
Owned<Block> Block::detach() const { return Owned<Block>::adopt(detail::call<Block>(frl_block_detach, raw_)); }

Owned<Region> Region::create(ContextRef context) {
    return Owned<Region>::adopt(detail::call<Region>(frl_region_create, context));
}
Owned<Region> Region::clone(FrlMapping *mapping) const {
    return Owned<Region>::adopt(detail::call<Region>(frl_region_clone, raw_, mapping));
}

} // namespace ferrule

template <> struct std::hash<ferrule::Op> : ferrule::detail::HandleHash {};
template <> struct std::hash<ferrule::Block> : ferrule::detail::HandleHash {};
template <> struct std::hash<ferrule::Region> : ferrule::detail::HandleHash {};
template <> struct std::hash<ferrule::Value> : ferrule::detail::HandleHash {};
