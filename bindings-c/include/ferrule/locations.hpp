// Locations.

#pragma once

#include "interned.hpp"

namespace ferrule {

class Location : public detail::Builtin<Location, Attribute, FRL_LOCATION> {
public:
    static Location parse(ContextRef context, std::string_view text) {
        return detail::call<Location>(frl_location_parse, context, text);
    }

    operator FrlLocation() const { return {raw_.ptr}; }
};

class UnknownLocation : public detail::Builtin<UnknownLocation, Location, FRL_UNKNOWN_LOCATION> {
public:
    static UnknownLocation get(ContextRef context) {
        return detail::call<UnknownLocation>(frl_unknown_location_get, context);
    }
};

/// A point in a file, or a stretch of it.
class FileLocation : public detail::Builtin<FileLocation, Location, FRL_FILE_LOCATION> {
public:
    static FileLocation get(ContextRef context, std::string_view file, uint32_t line, uint32_t column) {
        return detail::call<FileLocation>(frl_file_location_get, context, file, line, column);
    }
    static FileLocation get(ContextRef context, std::string_view file, uint32_t line, uint32_t column, uint32_t endLine,
                            uint32_t endColumn) {
        return detail::call<FileLocation>(frl_file_location_get_range, context,
                                          FrlFileRange{detail::toC(file), line, column, endLine, endColumn});
    }

    std::string_view file() const { return detail::view(range().file); }
    uint32_t line() const { return range().start_line; }
    uint32_t column() const { return range().start_column; }
    uint32_t endLine() const { return range().end_line; }
    uint32_t endColumn() const { return range().end_column; }

private:
    FrlFileRange range() const { return detail::call<FrlFileRange>(frl_file_location_range, *this); }
};

class NameLocation : public detail::Builtin<NameLocation, Location, FRL_NAME_LOCATION> {
public:
    static NameLocation get(ContextRef context, std::string_view name, Location child = {}) {
        return detail::call<NameLocation>(frl_name_location_get, context, name, child);
    }

    std::string_view name() const { return detail::call<std::string_view>(frl_name_location_name, *this); }
    Location child() const { return detail::call<Location>(frl_name_location_child, *this); }
};

class CallSiteLocation : public detail::Builtin<CallSiteLocation, Location, FRL_CALL_SITE_LOCATION> {
public:
    static CallSiteLocation get(Location callee, Location caller) {
        return detail::call<CallSiteLocation>(frl_call_site_location_get, callee, caller);
    }

    Location callee() const { return detail::call<Location>(frl_call_site_location_callee, *this); }
    Location caller() const { return detail::call<Location>(frl_call_site_location_caller, *this); }
};

class FusedLocation : public detail::Builtin<FusedLocation, Location, FRL_FUSED_LOCATION> {
public:
    /// The result may be a simpler location that says the same.
    static Location get(ContextRef context, const Items<Location> &locations, Attribute metadata = {}) {
        return detail::call<Location>(frl_fused_location_get, context, locations, metadata);
    }

    Span<Location> locations() const { return detail::call<Span<Location>>(frl_fused_location_locations, *this); }
    /// It may be null.
    Attribute metadata() const { return detail::call<Attribute>(frl_fused_location_metadata, *this); }
};

} // namespace ferrule

template <> struct std::hash<ferrule::Location> : ferrule::detail::HandleHash {};
