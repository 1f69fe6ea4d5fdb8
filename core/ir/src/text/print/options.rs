//! The choices in how ops are printed.

/// How to print ops. The default is `mlir-opt`'s.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PrintOptions {
    /// Use the generic form for every op.
    pub generic: bool,
    /// Print locations.
    pub debug_info: bool,
    /// With `debug_info`, print them in a form that is easier to read but cannot be parsed.
    pub pretty_debug_info: bool,
    /// Look no further out than the nearest isolated op, and use no aliases.
    pub local_scope: bool,
    /// Do not verify first. Otherwise IR that does not verify is printed in the generic form.
    pub assume_verified: bool,
    /// Print `{...}` for each region.
    pub skip_regions: bool,
    /// Name values after their name locations.
    pub name_locations: bool,
    /// Never give two values one name, even in separate regions. The generic form never does.
    pub unique_names: bool,
    /// Leave out the data of elements attributes with more elements than this, splats apart.
    pub elide_elements_above: Option<u64>,
    /// Leave out resources whose text is longer than this.
    pub elide_resources_above: Option<u64>,
    /// Print dense data with more elements than this in hexadecimal. The default is 100.
    pub hex_elements_above: Option<u64>,
}

impl PrintOptions {
    /// The default options, with the generic form.
    pub fn generic() -> Self {
        Self { generic: true, ..Self::default() }
    }
}

impl Default for PrintOptions {
    fn default() -> Self {
        Self {
            generic: false,
            debug_info: false,
            pretty_debug_info: false,
            local_scope: false,
            assume_verified: false,
            skip_regions: false,
            name_locations: false,
            unique_names: false,
            elide_elements_above: None,
            elide_resources_above: None,
            hex_elements_above: Some(100),
        }
    }
}
