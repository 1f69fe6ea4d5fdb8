//! Locations

use ferrule_ir::{CallSiteLocation, FileLocation, FusedLocation, Location, NameLocation, StringAttr};

use crate::raw::*;

/// The same location as an attribute, for kind tests and printing.
#[unsafe(no_mangle)]
pub extern "C" fn frl_location_as_attribute(location: FrlLocation) -> FrlAttribute {
    location.attribute()
}

/// The location that an attribute is.
#[unsafe(no_mangle)]
pub extern "C" fn frl_location_from_attribute(attribute: FrlAttribute, error: *mut FrlError) -> FrlLocation {
    call(error, || attribute.cast::<Location>())
}

/// `loc(unknown)`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_unknown_location_get(context: FrlContext, error: *mut FrlError) -> FrlLocation {
    call(error, || context.get().map(Location::unknown))
}

/// `loc("file":line:column)`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_file_location_get(
    context: FrlContext,
    file: FrlString,
    line: u32,
    column: u32,
    error: *mut FrlError,
) -> FrlLocation {
    call(error, || Ok(Location::file(context.get()?, file.bytes()?, line, column)))
}

/// A stretch of a file. A point starts where it ends.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct FrlFileRange {
    pub file: FrlString,
    pub start_line: u32,
    pub start_column: u32,
    pub end_line: u32,
    pub end_column: u32,
}

/// `loc("file":1:2 to 3:4)`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_file_location_get_range(
    context: FrlContext,
    range: FrlFileRange,
    error: *mut FrlError,
) -> FrlLocation {
    let (start, end) = ((range.start_line, range.start_column), (range.end_line, range.end_column));
    call(error, || Ok(Location::file_range(StringAttr::new(context.get()?, range.file.bytes()?), start, end)))
}

/// Its file, start and end.
#[unsafe(no_mangle)]
pub extern "C" fn frl_file_location_range(location: FrlLocation, error: *mut FrlError) -> FrlFileRange {
    call(error, || {
        let location = location.get()?.cast::<FileLocation>()?;
        let ((start_line, start_column), (end_line, end_column)) = (location.start(), location.end());
        Ok(FrlFileRange { file: location.file().bytes().into(), start_line, start_column, end_line, end_column })
    })
}

/// `loc("name"(child))`. The child may be null.
#[unsafe(no_mangle)]
pub extern "C" fn frl_name_location_get(
    context: FrlContext,
    name: FrlString,
    child: FrlLocation,
    error: *mut FrlError,
) -> FrlLocation {
    call(error, || Location::named(StringAttr::new(context.get()?, name.bytes()?), child.optional()?))
}

/// Its name.
#[unsafe(no_mangle)]
pub extern "C" fn frl_name_location_name(location: FrlLocation, error: *mut FrlError) -> FrlString {
    call(error, || Ok(location.get()?.cast::<NameLocation>()?.name().bytes()))
}

/// The location that it names.
#[unsafe(no_mangle)]
pub extern "C" fn frl_name_location_child(location: FrlLocation, error: *mut FrlError) -> FrlLocation {
    call(error, || location.get()?.cast().map(NameLocation::child))
}

/// `loc(callsite(callee at caller))`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_call_site_location_get(
    callee: FrlLocation,
    caller: FrlLocation,
    error: *mut FrlError,
) -> FrlLocation {
    call(error, || Location::call_site(callee.get()?, caller.get()?))
}

/// The location that was called.
#[unsafe(no_mangle)]
pub extern "C" fn frl_call_site_location_callee(location: FrlLocation, error: *mut FrlError) -> FrlLocation {
    call(error, || location.get()?.cast().map(CallSiteLocation::callee))
}

/// The location of the call.
#[unsafe(no_mangle)]
pub extern "C" fn frl_call_site_location_caller(location: FrlLocation, error: *mut FrlError) -> FrlLocation {
    call(error, || location.get()?.cast().map(CallSiteLocation::caller))
}

/// `loc(fused<metadata>[locations])`, or a simpler location that says the same. The metadata may be null.
#[unsafe(no_mangle)]
pub extern "C" fn frl_fused_location_get(
    context: FrlContext,
    locations: List<FrlLocation>,
    metadata: FrlAttribute,
    error: *mut FrlError,
) -> FrlLocation {
    call(error, || Location::fused(context.get()?, locations.values()?, metadata.optional()?))
}

/// The locations in it.
#[unsafe(no_mangle)]
pub extern "C" fn frl_fused_location_locations(location: FrlLocation, error: *mut FrlError) -> List<FrlLocation> {
    call(error, || location.get()?.cast().map(FusedLocation::locations))
}

/// Its metadata, or null.
#[unsafe(no_mangle)]
pub extern "C" fn frl_fused_location_metadata(location: FrlLocation, error: *mut FrlError) -> FrlAttribute {
    call(error, || location.get()?.cast().map(FusedLocation::metadata))
}
