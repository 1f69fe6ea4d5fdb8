//! The text of locations.

use super::Printer;
use super::attributes::TypeSuffix;
use crate::{Attribute, AttributeData, Element, FileLocation, Location, NameLocation, UnknownLocation};

impl<'c> Printer<'_, 'c> {
    /// Writes `loc(...)`, or the pretty form.
    pub(super) fn location(&mut self, location: Location<'c>, may_be_alias: bool) {
        if self.options.pretty_debug_info && self.search.is_none() {
            return self.location_text(location);
        }
        self.write("loc(");
        if may_be_alias {
            self.inner_location(location)
        } else {
            self.location_text(location)
        }
        self.write(")");
    }

    fn inner_location(&mut self, location: Location<'c>) {
        let element = Element::Attribute(location.into());
        if self.search.is_some() {
            self.search_in(element, TypeSuffix::Always);
        } else if !self.write_alias(element) {
            self.nested(|printer| printer.location_text(location));
        }
    }

    fn location_text(&mut self, location: Location<'c>) {
        let pretty = self.options.pretty_debug_info;
        match *location.data() {
            AttributeData::UnknownLocation => self.write(if pretty { "[unknown]" } else { "unknown" }),
            AttributeData::FileLocation { file, start, end } => {
                if pretty {
                    self.out.bytes(file.bytes())
                } else {
                    self.string(file.bytes())
                }
                self.file_range(start, end);
            }
            AttributeData::NameLocation { name, child } => {
                self.string(name.bytes());
                if !child.isa::<UnknownLocation>() {
                    self.write("(");
                    self.inner_location(child);
                    self.write(")");
                }
            }
            AttributeData::CallSiteLocation { callee, caller } => {
                let is_point = caller.dyn_cast::<FileLocation>().is_some_and(|it| it.start() == it.end());
                let fits_a_line = !pretty || (callee.isa::<NameLocation>() && is_point);
                self.write(if pretty { "" } else { "callsite(" });
                self.inner_location(callee);
                self.write(if fits_a_line { " at " } else { "\n at " });
                self.inner_location(caller);
                self.write(if pretty { "" } else { ")" });
            }
            AttributeData::FusedLocation { locations, metadata } => {
                self.write(if pretty { "" } else { "fused" });
                if let Some(metadata) = metadata {
                    self.write("<");
                    self.attribute(metadata);
                    self.write(">");
                }
                self.write("[");
                self.list(locations.iter().copied(), Self::inner_location);
                self.write("]");
            }
            _ => self.attribute(Attribute::from(location)),
        }
    }

    fn file_range(&mut self, start: (u32, u32), end: (u32, u32)) {
        for number in [start.0, start.1] {
            self.write(":");
            self.out.number(number);
        }
        if end != start {
            self.write(" to ");
            if end.0 != start.0 {
                self.out.number(end.0);
            }
            self.write(":");
            self.out.number(end.1);
        }
    }
}
