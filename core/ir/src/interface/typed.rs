//! Interfaces as Rust traits, and Rust's types as data.

use std::sync::Arc;

use super::datum::no_ir;
use super::{Arguments, Datum, Implementation, InterfaceDescription, IrAccess, Method, Model, Sort, Tool};
use crate::dialect::SymbolTables;
use crate::text::{OpParser, OpPrinter, Parser, Printer};
use crate::{Attribute, BlockId, Context, Error, ErrorKind, Ir, Op, OpId, Position, RegionId, Result, Type, ValueId};

/// Declares an interface as a trait.
///
/// Each method takes `&self`, then `ir: &mut Ir<'c>` if it edits, then its subject, then any [`Argument`]s, and gives
/// a `Result` of something that is [`Transfer`]. The context's lifetime must be called `'c`. A method with a body is optional.
///
/// ```
/// use ferrule_ir::{Context, Ir, Op, OpId, Position, Result, ValueId};
///
/// ferrule_ir::interface! {
///     /// What an op costs, and a cheaper way to do the same.
///     pub trait Costly: "demo.costly" on Op {
///         /// In cycles.
///         fn cost(&self, op: Op<'_, '_>, lanes: i64) -> Result<i64>;
///         /// Builds what may take the place of its results.
///         fn cheapen(&self, _ir: &mut Ir<'_>, _op: OpId, _at: Position) -> Result<Option<Vec<ValueId>>> {
///             Ok(None)
///         }
///     }
/// }
///
/// struct Free;
///
/// impl Costly for Free {
///     fn cost(&self, _: Op<'_, '_>, _: i64) -> Result<i64> {
///         Ok(0)
///     }
/// }
///
/// Context::new().attach::<dyn Costly>("builtin.module", std::sync::Arc::new(Free))?;
/// # Ok::<(), ferrule_ir::Error>(())
/// ```
#[macro_export]
macro_rules! interface {
    (
        $(#[$meta:meta])*
        $visibility:vis trait $trait:ident: $name:literal on $subject:ident {$(
            $(#[$method_meta:meta])*
            fn $method:ident $(<$lifetime:lifetime>)? (&$this:ident $(, $argument:ident: $sort:ty)* $(,)?)
                -> Result<$result:ty> $($default:block)? $(;)?
        )*}
    ) => {
        $(#[$meta])*
        $visibility trait $trait: Send + Sync {$(
            $crate::interface!(@method [
                $(#[$method_meta])*
                fn $method $(<$lifetime>)? (&$this $(, $argument: $sort)*) -> $crate::Result<$result>
            ] $($default)?);
        )*}

        impl $trait for $crate::interface::Model {$(
            fn $method $(<$lifetime>)? (&$this $(, $argument: $sort)*) -> $crate::Result<$result> {
                $(if !$crate::interface::Model::provides($this, stringify!($method)) {
                    return $default;
                })?
                let mut arguments = $crate::interface::Arguments::default();
                $($crate::interface::Argument::put($argument, &mut arguments);)*
                $crate::interface::Transfer::from_datum($crate::interface::Model::call($this, stringify!($method), arguments)?)
            }
        )*}

        #[allow(unused_mut, unused_variables, clippy::extra_unused_lifetimes)]
        impl $crate::interface::TypedInterface for dyn $trait {
            const NAME: &'static str = $name;

            fn describe<'c>() -> $crate::interface::InterfaceDescription {
                let mut description = $crate::interface::InterfaceDescription::default();
                description.on = $crate::interface::Subject::$subject;
                $(description.methods.push($crate::interface::Method::from_rust(
                    stringify!($method),
                    vec![$((stringify!($argument), <$sort as $crate::interface::Argument<'_, '_, '_>>::declared())),*],
                    <$result as $crate::interface::Transfer<'_>>::sort(),
                    $crate::interface!(@is_optional $($default)?),
                ));)*
                description
            }

            fn bridge(model: $crate::interface::Model) -> ::std::sync::Arc<Self> {
                ::std::sync::Arc::new(model)
            }

            fn dispatch<'c>(
                &self,
                method: &str,
                mut arguments: $crate::interface::Arguments<'_, '_, 'c>,
            ) -> $crate::Result<$crate::interface::Datum<'c>> {
                $(if method == stringify!($method) {
                    $(let $argument = $crate::interface::Argument::take(&mut arguments)?;)*
                    return $trait::$method(self $(, $argument)*).map($crate::interface::Transfer::into_datum);
                })*
                Err($crate::Error::new($crate::ErrorKind::InvalidArgument, format!("'{}' has no method '{method}'", $name)))
            }
        }
    };
    (@method [$($head:tt)*]) => { $($head)*; };
    (@method [$($head:tt)*] $default:block) => { $($head)* $default };
    (@is_optional) => { false };
    (@is_optional $default:block) => { true };
}

/// A `dyn` trait that [`interface!`](crate::interface!) has declared.
pub trait TypedInterface: Send + Sync + 'static {
    /// The name by which every language knows it.
    const NAME: &'static str;

    /// The same interface as data.
    fn describe() -> InterfaceDescription;

    #[doc(hidden)]
    fn bridge(model: Model) -> Arc<Self>;

    #[doc(hidden)]
    fn dispatch<'c>(&self, method: &str, arguments: Arguments<'_, '_, 'c>) -> Result<Datum<'c>>;
}

/// A Rust implementation, for callers that pass data.
pub(super) struct Native<T: ?Sized>(pub Arc<T>);

impl<T: TypedInterface + ?Sized> Implementation for Native<T> {
    fn call<'c>(&self, _: &'c Context, method: &Method, arguments: Arguments<'_, '_, 'c>) -> Result<Datum<'c>> {
        self.0.dispatch(&method.name, arguments)
    }
}

impl Method {
    /// The signature of a trait's method, whose arguments include its subject and perhaps the IR.
    #[doc(hidden)]
    pub fn from_rust(name: &str, arguments: Vec<(&str, Option<Sort>)>, result: Sort, optional: bool) -> Self {
        let edits = arguments.iter().any(|argument| argument.1.is_none());
        let named = arguments.into_iter().filter_map(|(name, sort)| Some((name.trim_start_matches('_').into(), sort?)));
        Self { name: name.to_owned(), arguments: named.skip(1).collect(), result, edits, optional }
    }
}

/// A Rust type that crosses to other languages as a [`Datum`].
pub trait Transfer<'c>: Sized {
    /// The sort that it crosses as.
    fn sort() -> Sort;

    /// The datum that stands for it.
    fn into_datum(self) -> Datum<'c>;

    /// Undoes [`Self::into_datum`].
    fn from_datum(datum: Datum<'c>) -> Result<Self>;
}

macro_rules! transfer_cases {
    ($($case:ident: $ty:ty,)*) => {$(
        impl<'c> Transfer<'c> for $ty {
            fn sort() -> Sort {
                Sort::$case
            }

            fn into_datum(self) -> Datum<'c> {
                Datum::$case(self)
            }

            fn from_datum(datum: Datum<'c>) -> Result<Self> {
                match datum {
                    Datum::$case(value) => Ok(value),
                    other => Err(other.mismatch(&Sort::$case)),
                }
            }
        }
    )*};
}

transfer_cases! {
    Bool: bool,
    Integer: i64,
    String: String,
    Type: Type<'c>,
    Attribute: Attribute<'c>,
    Op: OpId,
    Value: ValueId,
    Block: BlockId,
    Region: RegionId,
    Builder: Position,
}

impl<'c> Transfer<'c> for Datum<'c> {
    fn sort() -> Sort {
        Sort::Any
    }

    fn into_datum(self) -> Self {
        self
    }

    fn from_datum(datum: Self) -> Result<Self> {
        Ok(datum)
    }
}

impl<'c> Transfer<'c> for () {
    fn sort() -> Sort {
        Sort::Nothing
    }

    fn into_datum(self) -> Datum<'c> {
        Datum::Nothing
    }

    fn from_datum(datum: Datum<'c>) -> Result<Self> {
        if datum == Datum::Nothing { Ok(()) } else { Err(datum.mismatch(&Sort::Nothing)) }
    }
}

impl<'c> Transfer<'c> for usize {
    fn sort() -> Sort {
        Sort::Integer
    }

    fn into_datum(self) -> Datum<'c> {
        Datum::Integer(i64::try_from(self).unwrap_or(i64::MAX))
    }

    fn from_datum(datum: Datum<'c>) -> Result<Self> {
        let number = i64::from_datum(datum)?;
        Self::try_from(number)
            .map_err(|_| Error::new(ErrorKind::Overflow, format!("{number} is not a count or a position")))
    }
}

impl<'c, T: Transfer<'c>> Transfer<'c> for Option<T> {
    fn sort() -> Sort {
        Sort::Optional(Box::new(T::sort()))
    }

    fn into_datum(self) -> Datum<'c> {
        self.map_or(Datum::Nothing, T::into_datum)
    }

    fn from_datum(datum: Datum<'c>) -> Result<Self> {
        (datum != Datum::Nothing).then(|| T::from_datum(datum)).transpose()
    }
}

impl<'c, T: Transfer<'c>> Transfer<'c> for Vec<T> {
    fn sort() -> Sort {
        Sort::List(Box::new(T::sort()))
    }

    fn into_datum(self) -> Datum<'c> {
        Datum::List(self.into_iter().map(T::into_datum).collect())
    }

    fn from_datum(datum: Datum<'c>) -> Result<Self> {
        match datum {
            Datum::List(items) => items.into_iter().map(T::from_datum).collect(),
            other => Err(other.mismatch(&Self::sort())),
        }
    }
}

impl<'c, A: Transfer<'c>, B: Transfer<'c>> Transfer<'c> for (A, B) {
    fn sort() -> Sort {
        Sort::Tuple(vec![A::sort(), B::sort()])
    }

    fn into_datum(self) -> Datum<'c> {
        Datum::List(vec![self.0.into_datum(), self.1.into_datum()])
    }

    fn from_datum(mut datum: Datum<'c>) -> Result<Self> {
        if let Datum::List(items) = &mut datum
            && let [first, second] = &mut items[..]
        {
            return Ok((A::from_datum(std::mem::take(first))?, B::from_datum(std::mem::take(second))?));
        }
        Err(datum.mismatch(&Self::sort()))
    }
}

/// What a method can take: anything that is [`Transfer`], an [`Op`], `&mut Ir`, or a parser, a printer or
/// [`SymbolTables`] by `&mut`.
pub trait Argument<'a, 'p, 'c>: Sized {
    /// The sort that it crosses as. The IR has none.
    fn declared() -> Option<Sort>;

    /// Appends it.
    fn put(self, arguments: &mut Arguments<'a, 'p, 'c>);

    /// Takes it from the front.
    fn take(arguments: &mut Arguments<'a, 'p, 'c>) -> Result<Self>;
}

impl<'a, 'p, 'c, T: Transfer<'c>> Argument<'a, 'p, 'c> for T {
    fn declared() -> Option<Sort> {
        Some(T::sort())
    }

    fn put(self, arguments: &mut Arguments<'a, 'p, 'c>) {
        arguments.values.push(self.into_datum());
    }

    fn take(arguments: &mut Arguments<'a, 'p, 'c>) -> Result<Self> {
        T::from_datum(if arguments.values.is_empty() { Datum::Nothing } else { arguments.values.remove(0) })
    }
}

impl<'a, 'p, 'c> Argument<'a, 'p, 'c> for Op<'a, 'c> {
    fn declared() -> Option<Sort> {
        Some(Sort::Op)
    }

    fn put(self, arguments: &mut Arguments<'a, 'p, 'c>) {
        arguments.ir = IrAccess::Read(self.ir());
        self.id().put(arguments);
    }

    fn take(arguments: &mut Arguments<'a, 'p, 'c>) -> Result<Self> {
        let IrAccess::Read(ir) = arguments.ir else { return Err(no_ir()) };
        ir.op(OpId::take(arguments)?)
    }
}

impl<'a, 'p, 'c> Argument<'a, 'p, 'c> for &'a mut Ir<'c> {
    fn declared() -> Option<Sort> {
        None
    }

    fn put(self, arguments: &mut Arguments<'a, 'p, 'c>) {
        arguments.ir = IrAccess::Edit(self);
    }

    fn take(arguments: &mut Arguments<'a, 'p, 'c>) -> Result<Self> {
        let IrAccess::Edit(ir) = std::mem::take(&mut arguments.ir) else { return Err(no_ir()) };
        Ok(ir)
    }
}

macro_rules! tools {
    ($($ty:ty: $sort:ident, $case:ident $(+ $extra:expr)? $(, or $wider:ident)?;)*) => {$(
        impl<'a, 'p, 'c> Argument<'a, 'p, 'c> for &'a mut $ty {
            fn declared() -> Option<Sort> {
                Some(Sort::$sort)
            }

            fn put(self, arguments: &mut Arguments<'a, 'p, 'c>) {
                arguments.tool = Tool::$case(self $(, $extra)?);
                arguments.values.push(Datum::Tool);
            }

            fn take(arguments: &mut Arguments<'a, 'p, 'c>) -> Result<Self> {
                match (Datum::take(arguments)?, std::mem::take(&mut arguments.tool)) {
                    (Datum::Tool, Tool::$case(tool, ..)) => Ok(tool),
                    $((Datum::Tool, Tool::$wider(tool, ..)) => Ok(tool),)?
                    (other, _) => Err(other.mismatch(&Sort::$sort)),
                }
            }
        }
    )*};
}

tools! {
    Parser<'p, 'c>: Parser, Parser, or OpParser;
    OpParser<'p, 'c>: Parser, OpParser + None;
    Printer<'p, 'c>: Printer, Printer, or OpPrinter;
    OpPrinter<'p, 'c>: Printer, OpPrinter + None;
    SymbolTables<'c>: Symbols, Symbols;
}
