//! What crosses the boundary, and all the code that follows a pointer from C.

mod callbacks;
mod data;
mod entities;
mod failure;
mod interned;
mod lists;

pub use callbacks::*;
pub use data::*;
pub use entities::*;
pub use failure::*;
pub use interned::*;
pub use lists::*;

pub(crate) use ferrule_ir::{Error, ErrorKind, Result};

#[cold]
pub(crate) fn invalid(message: impl Into<String>) -> Error {
    Error::new(ErrorKind::InvalidArgument, message)
}

/// The object or callback that an argument points to.
#[inline]
pub(crate) fn required<T>(argument: Option<T>, what: &str) -> Result<T> {
    argument.ok_or_else(|| null(what))
}

#[cold]
fn null(what: &str) -> Error {
    invalid(format!("the {what} is null"))
}

/// The choice that a constant of the header stands for.
#[inline]
pub(crate) fn choose<T: Copy>(choices: &[(i32, T)], constant: i32, what: &str) -> Result<T> {
    let choice = choices.iter().find(|(known, _)| *known == constant);
    choice.map(|(_, choice)| *choice).ok_or_else(|| invalid(format!("{constant} is not a valid {what}")))
}

/// Undoes [`choose`].
pub(crate) fn constant_of<T: PartialEq>(choices: &[(i32, T)], choice: T) -> i32 {
    choices.iter().find(|(_, known)| *known == choice).map_or(-1, |(constant, _)| *constant)
}

/// Refuses flags that this version of the library does not know.
pub(crate) fn known_flags(flags: u64, last: u64) -> Result<impl Fn(u64) -> bool> {
    if flags >= last << 1 {
        return Err(invalid(format!("the flags {flags:#x} hold one that this version of Ferrule does not know")));
    }
    Ok(move |flag| flags & flag != 0)
}
