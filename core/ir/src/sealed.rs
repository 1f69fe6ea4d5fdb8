//! Supertraits that no other crate can name, so that the traits under them are free to grow.

use crate::{Identifier, View};

/// A name or a position, by which a part is looked up.
pub trait Key {}

impl Key for &str {}
impl Key for usize {}
impl Key for Identifier<'_> {}

/// A view, or a tuple of them.
pub trait Kinds {}

impl<V: View> Kinds for V {}

/// A view that may be absent.
pub trait Optional {}

impl<V: View> Optional for Option<V> {}
