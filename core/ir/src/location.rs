//! Locations: attributes that say where an op came from.

use foldhash::HashSet;
use smallvec::SmallVec;

use crate::cast::field;
use crate::{Attribute, AttributeData, Context, OpaqueAttr, Result, StringAttr, TypeId};

crate::view! {
    /// Where an op or a block argument came from. It is an attribute, and one word.
    pub struct Location(Attribute): Attribute if |it| it.is_kind(TypeId::LOCATION);

    /// `loc(unknown)`.
    pub struct UnknownLocation(Location): Attribute if |it| it.type_id() == TypeId::UNKNOWN_LOCATION;

    /// `loc("a.py":3:7)`, or a range such as `loc("a.py":3:7 to 5:2)`.
    pub struct FileLocation(Location): Attribute if |it| it.type_id() == TypeId::FILE_LOCATION;

    /// `loc("name"(child))`.
    pub struct NameLocation(Location): Attribute if |it| it.type_id() == TypeId::NAME_LOCATION;

    /// `loc(callsite(callee at caller))`.
    pub struct CallSiteLocation(Location): Attribute
        if |it| it.type_id() == TypeId::CALL_SITE_LOCATION;

    /// `loc(fused<metadata>[a, b])`.
    pub struct FusedLocation(Location): Attribute if |it| it.type_id() == TypeId::FUSED_LOCATION;
}

const _: () = assert!(size_of::<Location>() == size_of::<usize>());
const _: () = assert!(size_of::<Option<Location>>() == size_of::<usize>());

impl<'c> Location<'c> {
    /// `loc(unknown)`.
    #[inline]
    pub fn unknown(context: &'c Context) -> Self {
        let common = &context.state().common_attributes.unknown_location;
        Self(*common.get_or_init(|| Attribute::intern_valid(context, AttributeData::UnknownLocation)))
    }

    /// A point in a file.
    pub fn file(context: &'c Context, file: impl AsRef<[u8]>, line: u32, column: u32) -> Self {
        Self::file_range(StringAttr::new(context, file), (line, column), (line, column))
    }

    /// A range in a file. Each position is a line and a column.
    pub fn file_range(file: StringAttr<'c>, start: (u32, u32), end: (u32, u32)) -> Self {
        let context = file.context();
        let file = if file.value_type().is_some() { StringAttr::new(context, file.bytes()) } else { file };
        Self(Attribute::intern_valid(context, AttributeData::FileLocation { file, start, end }))
    }

    /// A name for `child`, or for an unknown location.
    pub fn named(name: StringAttr<'c>, child: Option<Self>) -> Result<Self> {
        let child = child.unwrap_or_else(|| Self::unknown(name.context()));
        Attribute::intern(name.context(), AttributeData::NameLocation { name, child }).map(Self)
    }

    /// `callee`, as called from `caller`.
    pub fn call_site(callee: Self, caller: Self) -> Result<Self> {
        Attribute::intern(callee.context(), AttributeData::CallSiteLocation { callee, caller }).map(Self)
    }

    /// Several locations as one. Unknown and repeated ones are dropped, fused ones with the same
    /// metadata are opened, and one left alone with no metadata is returned as it is.
    pub fn fused(context: &'c Context, locations: &[Self], metadata: Option<Attribute<'c>>) -> Result<Self> {
        let mut seen = HashSet::default();
        let mut kept = SmallVec::<[Self; 4]>::new();
        for location in locations {
            location.check_context(context)?;
            let members = match location.dyn_cast::<FusedLocation>() {
                Some(fused) if fused.metadata() == metadata => fused.locations(),
                _ if location.isa::<UnknownLocation>() => &[],
                _ => std::slice::from_ref(location),
            };
            kept.extend(members.iter().copied().filter(|member| seen.insert(*member)));
        }
        match (&kept[..], metadata) {
            ([], None) => Ok(Self::unknown(context)),
            ([], Some(_)) => Self::fused_as_given(context, &[Self::unknown(context)], metadata),
            ([only], None) => Ok(*only),
            _ => Self::fused_as_given(context, &kept, metadata),
        }
    }

    pub(crate) fn fused_as_given(
        context: &'c Context,
        locations: &[Self],
        metadata: Option<Attribute<'c>>,
    ) -> Result<Self> {
        Attribute::intern(context, AttributeData::FusedLocation { locations, metadata }).map(Self)
    }

    /// `attribute` as a location. An attribute of a dialect that is not loaded may be one.
    pub fn from_attribute(attribute: Attribute<'c>) -> Result<Self> {
        if attribute.isa::<OpaqueAttr>() { Ok(Self(attribute)) } else { attribute.cast() }
    }

    /// The plain location. Every view of a location has this method.
    pub fn as_location(self) -> Self {
        self
    }

    /// The first file position inside it, callees before callers.
    pub fn first_file(self) -> Option<FileLocation<'c>> {
        let mut pending = SmallVec::<[Self; 8]>::from_slice(&[self]);
        let mut seen = HashSet::default();
        while let Some(location) = pending.pop() {
            match *location.data() {
                AttributeData::FileLocation { .. } => return Some(FileLocation(location)),
                _ if !seen.insert(location) => {}
                AttributeData::NameLocation { child, .. } => pending.push(child),
                AttributeData::CallSiteLocation { callee, caller } => pending.extend([caller, callee]),
                AttributeData::FusedLocation { locations, .. } => {
                    pending.extend(locations.iter().rev().copied());
                }
                _ => {}
            }
        }
        None
    }
}

impl<'c> FileLocation<'c> {
    /// The file's name.
    pub fn file(self) -> StringAttr<'c> {
        field!(self, AttributeData::FileLocation { file, .. } => file)
    }

    /// The line and the column where it starts.
    pub fn start(self) -> (u32, u32) {
        field!(self, AttributeData::FileLocation { start, .. } => start)
    }

    /// The line and the column where it ends.
    pub fn end(self) -> (u32, u32) {
        field!(self, AttributeData::FileLocation { end, .. } => end)
    }
}

impl<'c> NameLocation<'c> {
    /// The name.
    pub fn name(self) -> StringAttr<'c> {
        field!(self, AttributeData::NameLocation { name, .. } => name)
    }

    /// The location that is named.
    pub fn child(self) -> Location<'c> {
        field!(self, AttributeData::NameLocation { child, .. } => child)
    }
}

impl<'c> CallSiteLocation<'c> {
    /// The place inside the callee.
    pub fn callee(self) -> Location<'c> {
        field!(self, AttributeData::CallSiteLocation { callee, .. } => callee)
    }

    /// The place of the call.
    pub fn caller(self) -> Location<'c> {
        field!(self, AttributeData::CallSiteLocation { caller, .. } => caller)
    }
}

impl<'c> FusedLocation<'c> {
    /// The locations that were fused.
    pub fn locations(self) -> &'c [Location<'c>] {
        field!(self, AttributeData::FusedLocation { locations, .. } => locations)
    }

    /// The metadata, if there is any.
    pub fn metadata(self) -> Option<Attribute<'c>> {
        field!(self, AttributeData::FusedLocation { metadata, .. } => metadata)
    }
}

/// A location that is interned only when someone asks for it.
///
/// Every parsed op has a position of its own, and few of them are ever looked at.
#[derive(Clone, Copy, Debug)]
pub struct LazyLocation<'c> {
    /// The location itself, or the name of the file.
    anchor: Attribute<'c>,
    position: (u32, u32),
}

impl<'c> LazyLocation<'c> {
    /// A point in a file.
    #[inline]
    pub fn file(file: StringAttr<'c>, line: u32, column: u32) -> Self {
        Self { anchor: file.into(), position: (line, column) }
    }

    /// The context that owns it.
    #[inline]
    pub fn context(self) -> &'c Context {
        self.anchor.context()
    }

    /// The file, line and column, if it has not been interned.
    #[inline]
    pub(crate) fn uninterned(self) -> Option<(StringAttr<'c>, u32, u32)> {
        self.anchor.dyn_cast().map(|file| (file, self.position.0, self.position.1))
    }

    /// The location.
    #[inline]
    pub fn get(self) -> Location<'c> {
        match self.anchor.dyn_cast() {
            Some(file) => Location::file_range(file, self.position, self.position),
            None => Location(self.anchor),
        }
    }
}

impl<'c> From<Location<'c>> for LazyLocation<'c> {
    #[inline]
    fn from(location: Location<'c>) -> Self {
        Self { anchor: location.0, position: (0, 0) }
    }
}
