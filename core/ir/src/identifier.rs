//! Interned names that know their dialect.

use std::fmt;
use std::sync::atomic::{AtomicU32, Ordering};

use bumpalo::Bump;
use once_cell::race::OnceRef;

use crate::dialect::{Dialect, OpDefinition};
use crate::element::Summary;
use crate::intern::{Examined, Family, Interned, Interner, Node};
use crate::{Context, Error, Result, TypeId};

/// An interned name: not empty, and without NUL. Op names and attribute keys are identifiers.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Identifier<'c>(pub(crate) Interned<'c, Identifiers>);

const _: () = assert!(size_of::<Identifier>() == size_of::<usize>());
const _: () = assert!(size_of::<Option<Identifier>>() == size_of::<usize>());

pub(crate) struct Identifiers;

#[derive(Default)]
pub(crate) struct Bindings<'c> {
    dialect: OnceRef<'c, Dialect<'c>>,
    op: OnceRef<'c, OpDefinition<'c>>,
    /// The last epoch of the available dialects in which none had this prefix.
    unavailable_in: AtomicU32,
}

impl Family for Identifiers {
    type Data<'c> = &'c str;
    type Facts<'c> = Bindings<'c>;

    #[inline]
    fn interner(context: &Context) -> &Interner<Self> {
        &context.state().identifiers
    }

    fn examine<'c>(context: &'c Context, name: &&'c str) -> Result<Examined<'c, Self>> {
        if name.is_empty() {
            return Err(Error::invalid("an identifier cannot be empty"));
        }
        if name.contains('\0') {
            return Err(Error::invalid(format!("an identifier cannot contain NUL: {name:?}")));
        }
        let kind = context.builtin_kind(TypeId::IDENTIFIER);
        Ok(Examined { kind, summary: Summary::default(), facts: Bindings::default() })
    }

    fn store<'c>(arena: &'c Bump, name: &'c str) -> &'c str {
        // A NUL follows the text, so that C can use it as it is.
        let mut text = bumpalo::collections::String::with_capacity_in(name.len() + 1, arena);
        text.push_str(name);
        text.push('\0');
        &text.into_bump_str()[..name.len()]
    }

    fn created<'c>(context: &'c Context, node: &'c Node<'c, Self>) {
        if let Some(dialect) = prefix(node.data()).and_then(|name| context.loaded_dialect(name)) {
            let _ = node.facts.dialect.set(dialect);
        }
    }
}

fn prefix(name: &str) -> Option<&str> {
    name.split_once('.').map(|(prefix, _)| prefix)
}

impl<'c> Identifier<'c> {
    /// Interns `name`.
    #[inline]
    pub fn new(context: &'c Context, name: &str) -> Result<Self> {
        Interned::new(context, name).map(Self)
    }

    /// The text. In memory a NUL follows it.
    #[inline]
    pub fn as_str(self) -> &'c str {
        self.0.node().data()
    }

    /// The context that owns it.
    #[inline]
    pub fn context(self) -> &'c Context {
        self.0.context()
    }

    /// Its number among its context's identifiers, counted from zero.
    #[inline]
    #[doc(hidden)]
    pub fn serial(self) -> u32 {
        self.0.node().serial
    }

    /// The text before the first dot, if there is a dot.
    pub fn prefix(self) -> Option<&'c str> {
        prefix(self.as_str())
    }

    /// The loaded dialect that its prefix names.
    #[inline]
    pub fn dialect(self) -> Option<&'c Dialect<'c>> {
        self.0.node().facts.dialect.get()
    }

    /// The op of a loaded dialect that has this name.
    #[inline]
    pub fn op_definition(self) -> Option<&'c OpDefinition<'c>> {
        self.0.node().facts.op.get()
    }

    /// The op with this name, after loading its dialect if that is available.
    #[inline]
    pub fn resolve_op(self) -> Result<Option<&'c OpDefinition<'c>>> {
        let facts = &self.0.node().facts;
        if facts.dialect.get().is_none() {
            let epoch = self.context().state().dialects.available_epoch();
            if facts.unavailable_in.load(Ordering::Relaxed) != epoch {
                if let Some(prefix) = self.prefix() {
                    self.context().load_available_dialect(prefix)?;
                }
                facts.unavailable_in.store(epoch, Ordering::Relaxed);
            }
        }
        Ok(facts.op.get())
    }

    /// An error unless it belongs to `context`.
    #[inline]
    pub fn check_context(self, context: &Context) -> Result<()> {
        if self.context() == context { Ok(()) } else { Err(Error::foreign("identifier")) }
    }

    /// Makes this the name of `definition`. Call it before [`Context::claim_identifiers`].
    pub(crate) fn bind_op(self, definition: &'c OpDefinition<'c>) {
        let _ = self.0.node().facts.op.set(definition);
    }
}

impl fmt::Display for Identifier<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl fmt::Debug for Identifier<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self.as_str(), f)
    }
}

/// Attribute names that the core looks up often.
pub(crate) struct CommonNames<'c> {
    pub sym_name: Identifier<'c>,
    pub sym_visibility: Identifier<'c>,
    pub operand_segment_sizes: Identifier<'c>,
    pub result_segment_sizes: Identifier<'c>,
    pub module: Identifier<'c>,
}

impl Context {
    #[inline]
    pub(crate) fn names(&self) -> &CommonNames<'_> {
        self.state().common_names.get_or_init(|| {
            let name = |text| Identifier::new(self, text).expect("the name is valid");
            CommonNames {
                sym_name: name("sym_name"),
                sym_visibility: name("sym_visibility"),
                operand_segment_sizes: name("operandSegmentSizes"),
                result_segment_sizes: name("resultSegmentSizes"),
                module: name("builtin.module"),
            }
        })
    }

    /// Points the identifiers with prefix `name` at `dialect`.
    ///
    /// `publish` makes [`Context::loaded_dialect`] find it. It runs under the lock that creates
    /// identifiers, so that none is missed, and therefore must not intern anything.
    pub(crate) fn claim_identifiers<'c>(&'c self, name: &str, dialect: &'c Dialect<'c>, publish: impl FnOnce()) {
        let _creation = self.state().storage.lock();
        publish();
        for identifier in self.state().identifiers.values().map(Interned::node) {
            if prefix(identifier.data()) == Some(name) {
                let _ = identifier.facts.dialect.set(dialect);
            }
        }
    }
}
