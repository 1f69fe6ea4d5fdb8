//! Hooks: the code that a description names, for what data cannot say.

mod bound;
mod values;

use std::any::Any;
use std::sync::Arc;

use foldhash::HashMap;

pub(crate) use bound::Bound;
pub(super) use bound::{BoundHooks, Interfaces};
pub use values::{ConstantOp, DirectiveArgument, Folded, ParsedArgument, PrintedArgument, Replacement};

use super::{Inference, MemoryEffects, SymbolTables};
use crate::interface::{Contribution, TypedInterface};
use crate::text::{OpParser, OpPrinter, Parser, Printer};
use crate::{Attribute, Context, Element, NamedAttribute, Op, Result, Type, ValueId};

type Shared = Arc<dyn Any + Send + Sync>;

/// What a hook is called, and by what.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Key {
    /// Named by the description. Hooks of different types may share a name.
    Named(std::any::TypeId, String),
    /// Attached to the op with this short name, or to the dialect if that is empty.
    Interface(std::any::TypeId, String),
}

/// The hooks of one dialect, by name. Each method adds one, in place of any of its sort and name.
///
/// A hook may run on any thread, and must not rely on the IR being valid unless it says so. Those
/// that verify return `op.error(..)`, or any other error, which is then placed at the op.
#[derive(Clone, Default)]
pub struct Hooks {
    entries: HashMap<Key, Shared>,
    pub(super) contributions: Vec<Contribution>,
    pub(super) is_thread_bound: bool,
    /// Whether a hook of any name is the one of its sort with the empty name, or else must never be called.
    are_stand_ins: bool,
}

/// Declares each sort of hook that is one function: its type, and the method that adds one.
macro_rules! function_hooks {
    ($($(#[$meta:meta])* $method:ident: $name:ident = Fn($($input:ty),*) -> $output:ty;)*) => {
        $(
            pub(crate) struct $name(
                Box<dyn for<'c> Fn($($input),*) -> $output + Send + Sync>,
            );

            impl std::ops::Deref for $name {
                type Target = dyn for<'c> Fn($($input),*) -> $output + Send + Sync;

                fn deref(&self) -> &Self::Target {
                    &*self.0
                }
            }
        )*

        impl Hooks {$(
            $(#[$meta])*
            pub fn $method(
                &mut self,
                name: &str,
                hook: impl for<'c> Fn($($input),*) -> $output + Send + Sync + 'static,
            ) -> &mut Self {
                self.named(name, $name(Box::new(hook)))
            }
        )*}
    };
}

function_hooks! {
    /// For an op's `verify`, which runs once the op meets its description, and `verify_regions`,
    /// which runs once the ops in its regions are verified too.
    verify: VerifyHook = Fn(Op<'_, 'c>) -> Result<()>;

    /// For an op's `verify_symbols`, which runs when the symbol table around it is verified.
    verify_symbols: VerifySymbolsHook = Fn(Op<'_, 'c>, &mut SymbolTables<'c>) -> Result<()>;

    /// For an op's `fold`. It gets the value of each operand that is a constant.
    fold: FoldHook = Fn(Op<'_, 'c>, &[Option<Attribute<'c>>]) -> Result<Folded<'c>>;

    /// For an op's `infer`, which gives the types of all its results.
    infer: InferHook = Fn(&Inference<'_, 'c>) -> Result<Vec<Type<'c>>>;

    /// For an op's `names`, which suggests names for its results and its blocks' arguments.
    names: NamesHook = Fn(Op<'_, 'c>, &mut dyn FnMut(ValueId, &str)) -> Result<()>;

    /// For an op's `speculate`, which tells whether it may run where it otherwise would not.
    speculate: SpeculateHook = Fn(Op<'_, 'c>) -> Result<bool>;

    /// For an op's `affect`, which tells what the op itself does to memory, in place of `effects`.
    affect: AffectHook = Fn(Op<'_, 'c>) -> Result<MemoryEffects>;

    /// For `derive(name, x)` in a constraint.
    derive: DeriveHook = Fn(Type<'c>) -> Result<Type<'c>>;

    /// For `hook(name)` in a constraint.
    predicate: PredicateHook = Fn(Element<'c>) -> bool;

    /// For the `verify` of a type or attribute. It gets parameters that meet their constraints.
    verify_parameters: VerifyParametersHook = Fn(&'c Context, &[Attribute<'c>]) -> Result<()>;

    /// For the dialect's `materialize`, which picks the op that makes a constant of a type.
    materialize: MaterializeHook = Fn(Attribute<'c>, Type<'c>) -> Result<Option<ConstantOp<'c>>>;

    /// For the dialect's `verify_attribute`, which checks an attribute named `dialect.key`.
    verify_attribute: VerifyAttributeHook = Fn(Op<'_, 'c>, NamedAttribute<'c>) -> Result<()>;
}

/// Declares each sort of hook that reads and writes text.
macro_rules! syntax_hooks {
    ($($(#[$meta:meta])* $method:ident: $name:ident = Fn($($read:ty),*), Fn($($write:ty),*);)*) => {
        $(
            #[allow(clippy::type_complexity)]
            pub(crate) struct $name {
                pub parse: Box<dyn for<'c> Fn($($read),*) -> Result<()> + Send + Sync>,
                pub print: Box<dyn for<'c> Fn($($write),*) -> Result<()> + Send + Sync>,
            }
        )*

        impl Hooks {$(
            $(#[$meta])*
            pub fn $method(
                &mut self,
                name: &str,
                parse: impl for<'c> Fn($($read),*) -> Result<()> + Send + Sync + 'static,
                print: impl for<'c> Fn($($write),*) -> Result<()> + Send + Sync + 'static,
            ) -> &mut Self {
                self.named(name, $name { parse: Box::new(parse), print: Box::new(print) })
            }
        )*}
    };
}

syntax_hooks! {
    /// For an op's `syntax`: all that follows its name.
    syntax: SyntaxHook =
        Fn(&mut OpParser<'_, 'c>),
        Fn(&mut OpPrinter<'_, 'c>, Op<'_, 'c>);

    /// For `custom<name>(...)` in an op's format, with one [`DirectiveArgument`] for each in the brackets.
    directive: DirectiveHook =
        Fn(&mut OpParser<'_, 'c>, &mut [ParsedArgument<'c>]),
        Fn(&mut OpPrinter<'_, 'c>, Op<'_, 'c>, &[PrintedArgument<'c>]);

    /// For the `syntax` of a type or attribute, with all its parameters, and for
    /// `custom<name>(...)` in its format, with those in the brackets.
    parameter_syntax: ParameterSyntaxHook =
        Fn(&mut Parser<'_, 'c>, &mut [Option<Attribute<'c>>]),
        Fn(&mut Printer<'_, 'c>, &[Option<Attribute<'c>>]);
}

impl Hooks {
    /// No hooks.
    pub fn new() -> Self {
        Self::default()
    }

    /// Hooks that satisfy any description, for a context that only loads it.
    pub(super) fn stand_ins() -> Self {
        let mut hooks = Self { are_stand_ins: true, ..Self::default() };
        hooks.named("", ());
        hooks
    }

    /// Adds a hook of a type that a pass defines, for an op's `canonicalize` to name.
    /// [`Dialect::hook`](super::Dialect::hook) finds it.
    pub fn named<T: Any + Send + Sync>(&mut self, name: &str, hook: T) -> &mut Self {
        self.entries.insert(Key::named::<T>(name), Arc::new(hook));
        self
    }

    /// Makes the op `dialect.op` implement the interface `T`, which any crate may define.
    /// [`OpDefinition::interface`](super::OpDefinition::interface) finds it.
    pub fn op_interface<T: Any + Send + Sync>(&mut self, op: &str, interface: T) -> &mut Self {
        let key = Key::Interface(std::any::TypeId::of::<T>(), op.to_owned());
        self.entries.insert(key, Arc::new(interface));
        self
    }

    /// Makes the dialect implement the interface `T`.
    /// [`Dialect::interface`](super::Dialect::interface) finds it.
    pub fn dialect_interface<T: Any + Send + Sync>(&mut self, interface: T) -> &mut Self {
        self.op_interface("", interface)
    }

    /// Declares the interface `dyn T` when the dialect loads, so that other languages find it by name.
    pub fn declare<T: TypedInterface + ?Sized>(&mut self) -> &mut Self {
        self.contributions.push(Contribution::declaration::<T>());
        self
    }

    /// Makes the op or the kind with this full name implement the interface `dyn T` when the dialect loads.
    /// It may be another dialect's, which need not be loaded.
    pub fn attach<T: TypedInterface + ?Sized>(&mut self, target: &str, implementation: Arc<T>) -> &mut Self {
        self.contributions.push(Contribution::attachment(target, implementation));
        self
    }

    /// Says that the hooks can run only on the thread that called in, as a host language's can.
    #[doc(hidden)]
    pub fn keep_on_calling_thread(&mut self) -> &mut Self {
        self.is_thread_bound = true;
        self
    }
}

impl Key {
    fn named<T: Any>(name: &str) -> Self {
        Self::Named(std::any::TypeId::of::<T>(), name.to_owned())
    }
}
