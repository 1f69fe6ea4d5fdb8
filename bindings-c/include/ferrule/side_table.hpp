// A host's own objects for types, attributes and ops.

#pragma once

#include "ir.hpp"

namespace ferrule {

/// What a class of wrappers stands for.
struct ClassKey {
    enum class Sort : FrlKeySort {
        /// A kind or an interface, and the kinds under it that have no class of their own.
        Kind = FRL_KEY_KIND,
        /// These hold whether or not the dialect is loaded.
        TypeName = FRL_KEY_TYPE_NAME,
        AttributeName = FRL_KEY_ATTRIBUTE_NAME,
        OpName = FRL_KEY_OP_NAME,
    };

    Sort sort = Sort::Kind;
    /// For a kind, and otherwise zero.
    TypeId id = 0;
    /// For the other sorts.
    std::string_view name;

    static ClassKey kind(TypeId id) { return {Sort::Kind, id, {}}; }
    static ClassKey typeName(std::string_view name) { return {Sort::TypeName, 0, name}; }
    static ClassKey attributeName(std::string_view name) { return {Sort::AttributeName, 0, name}; }
    static ClassKey opName(std::string_view name) { return {Sort::OpName, 0, name}; }
};

/// Keeps one `Wrapper` for each type of a context, and for its recent attributes. Threads may share
/// it. It does not own the context: either may be destroyed first.
template <class Wrapper> class SideTable {
public:
    /// Makes wrappers: a lambda from a type, an attribute or an op, of any class, to a smart pointer
    /// to a `Wrapper`. `{}` is no class.
    class Class {
    public:
        Class() = default;
        template <class Make, class = std::enable_if_t<!std::is_same_v<Make, Class>>> Class(Make make) {
            using Wanted = detail::Parameter<Make, Type>;
            using Root = typename Wanted::Root;
            make_ = [shared =
                         std::make_shared<Make>(std::move(make))](const Subject &subject) -> std::shared_ptr<Wrapper> {
                Root given = std::get<Root>(subject);
                if (!given)
                    throw Error(Status::WrongKind, "the side table's class is for another sort of value");
                return (*shared)(cast<Wanted>(given));
            };
        }

    private:
        friend class SideTable;

        std::function<std::shared_ptr<Wrapper>(const std::tuple<Type, Attribute, Op> &)> make_;
    };

    /// `resolve` is `Class(const ClassKey &)`. It is asked once for each key, when that is first needed:
    /// a value's own name and kind, then the kinds above it up to `FRL_TYPE` or `FRL_ATTRIBUTE`.
    /// What it throws is remembered as its answer.
    template <class Resolve> SideTable(ContextRef context, Resolve resolve) {
        auto table = detail::owning<FrlSideTableCallbacks>(std::move(resolve));
        table.resolve = [](void *data, FrlClassKey key) noexcept -> void * {
            Class found;
            try {
                found = detail::stored<Resolve>(data)(
                    ClassKey{static_cast<ClassKey::Sort>(key.sort), key.type_id, detail::view(key.name)});
            } catch (...) {
                found.make_ = [thrown = std::current_exception()](const Subject &) -> std::shared_ptr<Wrapper> {
                    std::rethrow_exception(thrown);
                };
            }
            return found.make_ ? new Class(std::move(found)) : nullptr;
        };
        table.destroy_class = [](void *, void *found) { detail::destroy<Class>(found); };
        table.wrap_type = [](void *, void *found, FrlType type, FrlError *error) {
            return detail::guard(error, [&]() -> void * { return new Held{make(found, Type(type))}; });
        };
        table.wrap_attribute = [](void *, void *found, FrlAttribute attribute, FrlError *error) {
            return detail::guard(error, [&]() -> void * { return new Held{make(found, Attribute(attribute))}; });
        };
        table.retain_wrapper = [](void *, void *held) { static_cast<Held *>(held)->references++; };
        table.destroy_wrapper = [](void *, void *held) { release(static_cast<Held *>(held)); };
        raw_.reset(detail::call<FrlSideTable *>(frl_side_table_create, context, nullptr, &table));
    }

    /// Uses a class for a key from now on. The wrappers that it replaces live as long as the table.
    void registerClass(const ClassKey &key, Class with) const {
        if (!with.make_)
            throw Error(Status::InvalidArgument, "the class is empty");
        FrlClassKey rawKey{detail::toC(key.sort), key.id, detail::toC(key.name)};
        detail::call(frl_side_table_register, raw(), rawKey, new Class(std::move(with)), &detail::destroy<Class>);
    }

    /// The one wrapper of a type, which lives as long as the table. A value with no class throws.
    Wrapper &wrap(Type type) const { return *detail::call<Held *>(frl_side_table_wrap_type, raw(), type)->wrapper; }
    Wrapper &wrapTypeOf(Value value) const {
        return *detail::call<Held *>(frl_side_table_wrap_value_type, raw(), value)->wrapper;
    }

    /// The table keeps a bounded number of these, so the caller shares it.
    std::shared_ptr<Wrapper> wrap(Attribute attribute) const {
        detail::Unique<Held, release> held(detail::call<Held *>(frl_side_table_wrap_attribute, raw(), attribute));
        return held->wrapper;
    }

    /// A new wrapper, of the class for the op's name.
    std::shared_ptr<Wrapper> wrap(Op op) const {
        return make(detail::call<void *>(frl_side_table_op_class, raw(), op.name()), op);
    }

    FrlSideTable *raw() const { return raw_.get(); }

private:
    using Subject = std::tuple<Type, Attribute, Op>;

    struct Held {
        std::shared_ptr<Wrapper> wrapper;
        std::atomic<size_t> references{1};
    };

    static void release(Held *held) {
        if (--held->references == 0)
            delete held;
    }

    template <class Root> static std::shared_ptr<Wrapper> make(void *found, Root value) {
        Subject subject;
        std::get<Root>(subject) = value;
        std::shared_ptr<Wrapper> wrapper = found ? static_cast<Class *>(found)->make_(subject) : nullptr;
        if (!wrapper)
            throw Error(Status::WrongKind, "the side table has no wrapper for '" + detail::brief(value) + "'");
        return wrapper;
    }

    detail::Unique<FrlSideTable, frl_side_table_destroy> raw_;
};

} // namespace ferrule
