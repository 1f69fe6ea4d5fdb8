// Lists that functions take and return.

#pragma once

#include <algorithm>
#include <cstddef>
#include <initializer_list>
#include <iterator>
#include <memory>
#include <string>
#include <type_traits>

#include "error.hpp"

namespace ferrule {

namespace detail {

inline void checkIndex(size_t index, size_t size) {
    if (index >= size)
        throw Error(Status::Index,
                    "index " + std::to_string(index) + " is out of range for " + std::to_string(size) + " items");
}

template <class Range, class T, class = void> inline constexpr bool isArrayOf = false;
template <class Range, class T>
inline constexpr bool isArrayOf<
    Range, T, std::enable_if_t<std::is_same_v<decltype(std::data(std::declval<const Range &>())), const T *>>> = true;

template <class T> struct IteratorOf {
    using iterator_category = std::input_iterator_tag;
    using value_type = T;
    using difference_type = std::ptrdiff_t;
    using pointer = void;
    using reference = T;
};

} // namespace detail

/// A borrowed array. One that comes from a type, an attribute or an op lasts as long as the context.
template <class T> class Span {
public:
    constexpr Span() = default;
    constexpr Span(const T *items, size_t size) : items_(items), size_(size) {}

    const T *data() const { return items_; }
    size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    const T *begin() const { return items_; }
    const T *end() const { return items_ + size_; }
    const T &operator[](size_t index) const {
        detail::checkIndex(index, size_);
        return items_[index];
    }

private:
    const T *items_ = nullptr;
    size_t size_ = 0;
};

/// A parameter that takes `{a, b}` or any range. It borrows an array of `T`, and copies anything else.
template <class T> class Items {
public:
    Items() = default;
    Items(std::initializer_list<T> items) : view_(items.begin(), items.size()) {}
    template <class Range,
              class = std::enable_if_t<std::is_convertible_v<decltype(*std::begin(std::declval<const Range &>())), T>>>
    Items(const Range &range) {
        if constexpr (detail::isArrayOf<Range, T>) {
            view_ = {std::data(range), std::size(range)};
        } else {
            auto size = static_cast<size_t>(std::distance(std::begin(range), std::end(range)));
            copy_ = std::make_unique<T[]>(size);
            std::copy(std::begin(range), std::end(range), copy_.get());
            view_ = {copy_.get(), size};
        }
    }

    const T *data() const { return view_.data(); }
    size_t size() const { return view_.size(); }
    const T *begin() const { return view_.begin(); }
    const T *end() const { return view_.end(); }

private:
    Span<T> view_;
    std::unique_ptr<T[]> copy_;
};

/// Some of the operands, results, regions, successors or arguments of one op or block. Its size is
/// fixed when it is made, and each item is read when it is asked for.
template <class Parent, class T> class Slice {
public:
    using Getter = T (Parent::*)(size_t) const;

    class iterator : public detail::IteratorOf<T> {
    public:
        iterator(Parent parent, Getter get, size_t index) : parent_(parent), get_(get), index_(index) {}

        T operator*() const { return (parent_.*get_)(index_); }
        iterator &operator++() {
            ++index_;
            return *this;
        }
        iterator operator++(int) { return {parent_, get_, index_++}; }
        bool operator==(const iterator &other) const { return index_ == other.index_; }
        bool operator!=(const iterator &other) const { return index_ != other.index_; }

    private:
        Parent parent_;
        Getter get_;
        size_t index_;
    };

    Slice(Parent parent, Getter get, FrlRange range) : parent_(parent), get_(get), range_(range) {}

    size_t size() const { return range_.count; }
    bool empty() const { return range_.count == 0; }
    iterator begin() const { return {parent_, get_, range_.start}; }
    iterator end() const { return {parent_, get_, range_.start + range_.count}; }
    T operator[](size_t index) const {
        detail::checkIndex(index, range_.count);
        return (parent_.*get_)(range_.start + index);
    }

private:
    Parent parent_;
    Getter get_;
    FrlRange range_;
};

/// The ops of a block or the blocks of a region. A loop may erase or move the one that it is at.
template <class T> class Chain {
public:
    class iterator : public detail::IteratorOf<T> {
    public:
        explicit iterator(T at = {}) : at_(at), next_(at ? at.next() : T()) {}

        T operator*() const { return at_; }
        iterator &operator++() { return *this = iterator(next_); }
        iterator operator++(int) { return std::exchange(*this, iterator(next_)); }
        bool operator==(const iterator &other) const { return at_ == other.at_; }
        bool operator!=(const iterator &other) const { return at_ != other.at_; }

    private:
        T at_, next_;
    };

    explicit Chain(T first) : first_(first) {}

    bool empty() const { return !first_; }
    iterator begin() const { return iterator(first_); }
    iterator end() const { return iterator(); }

private:
    T first_;
};

} // namespace ferrule
