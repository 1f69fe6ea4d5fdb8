//! Side tables: a host's classes and wrappers

use std::ffi::c_void;
use std::sync::Arc;

use ferrule_host::{ClassKey, ClassRegistry, SideTable};
use ferrule_ir::{Context, Type};

use crate::kinds::{FrlTypeId, kind};
use crate::raw::*;

/// What a class stands for: one of `FRL_KEY_*`.
pub type FrlKeySort = i32;
/// A kind or an interface, and the kinds under it that have no class of their own.
pub const FRL_KEY_KIND: FrlKeySort = 0;
/// A type by its name, such as `stablehlo.token`, whether or not its dialect is loaded.
pub const FRL_KEY_TYPE_NAME: FrlKeySort = 1;
/// An attribute by its name, whether or not its dialect is loaded.
pub const FRL_KEY_ATTRIBUTE_NAME: FrlKeySort = 2;
/// An op by its name.
pub const FRL_KEY_OP_NAME: FrlKeySort = 3;

/// What a class stands for.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct FrlClassKey {
    pub sort: FrlKeySort,
    /// For `FRL_KEY_KIND`, and otherwise zero.
    pub type_id: FrlTypeId,
    /// For the other sorts.
    pub name: FrlString,
}

impl FrlClassKey {
    fn new(key: &ClassKey) -> Option<Self> {
        let named = |sort, name: &String| Self { sort, type_id: 0, name: name.into() };
        Some(match key {
            ClassKey::Kind(id) => Self { sort: FRL_KEY_KIND, type_id: id.to_raw(), name: id.name().into() },
            ClassKey::TypeName(name) => named(FRL_KEY_TYPE_NAME, name),
            ClassKey::AttributeName(name) => named(FRL_KEY_ATTRIBUTE_NAME, name),
            ClassKey::OpName(name) => named(FRL_KEY_OP_NAME, name),
            _ => return None,
        })
    }

    fn get(self) -> Result<ClassKey> {
        let name = || self.name.text().map(str::to_owned);
        match self.sort {
            FRL_KEY_KIND => kind(self.type_id).map(ClassKey::Kind),
            FRL_KEY_TYPE_NAME => name().map(ClassKey::TypeName),
            FRL_KEY_ATTRIBUTE_NAME => name().map(ClassKey::AttributeName),
            FRL_KEY_OP_NAME => name().map(ClassKey::OpName),
            sort => Err(invalid(format!("{sort} is not a valid sort of key"))),
        }
    }
}

/// How a side table makes and frees a host's objects. Any callback may be null.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct FrlSideTableCallbacks {
    pub size: usize,
    pub data: *mut c_void,
    pub destroy: FrlDestructor,
    /// The class for a key that has none registered, or null. It is asked once for each key, when
    /// that is first needed: a value's own kind and name, then those above it, until one has a class.
    pub resolve: Option<extern "C" fn(data: *mut c_void, key: FrlClassKey) -> *mut c_void>,
    /// Frees a class that `resolve` gave, when the table is destroyed.
    pub destroy_class: Option<extern "C" fn(data: *mut c_void, host_class: *mut c_void)>,
    /// Makes the wrapper of a type on first sight. The class is null if the type has none.
    pub wrap_type: Option<
        extern "C" fn(data: *mut c_void, host_class: *mut c_void, ty: FrlType, error: *mut FrlError) -> *mut c_void,
    >,
    /// The same for an attribute.
    pub wrap_attribute: Option<
        extern "C" fn(
            data: *mut c_void,
            host_class: *mut c_void,
            attribute: FrlAttribute,
            error: *mut FrlError,
        ) -> *mut c_void,
    >,
    /// Adds a reference to an attribute's wrapper. It must not use the table.
    pub retain_wrapper: Option<extern "C" fn(data: *mut c_void, wrapper: *mut c_void)>,
    /// Ends the table's reference to a wrapper.
    pub destroy_wrapper: Option<extern "C" fn(data: *mut c_void, wrapper: *mut c_void)>,
}

callback_tables!(FrlSideTableCallbacks "side table callbacks";);

type Host = Arc<Callbacks<FrlSideTableCallbacks>>;
type Release = Option<extern "C" fn(*mut c_void, *mut c_void)>;

/// A class or a wrapper. One that a table's callback made goes back to the table's callback.
pub(crate) struct Object {
    pointer: UserData,
    maker: Option<(Host, Release)>,
}

impl Object {
    fn made(pointer: *mut c_void, host: &Host, release: Release) -> Self {
        Self { pointer: UserData::new(pointer, None), maker: Some((host.clone(), release)) }
    }

    #[inline]
    pub(crate) fn address(object: Option<&Self>) -> *mut c_void {
        object.map(|it| it.pointer.get()).unwrap_or_default()
    }
}

impl Drop for Object {
    fn drop(&mut self) {
        if let Some((host, Some(release))) = &self.maker {
            release(host.data(), self.pointer.get());
        }
    }
}

fn register(registry: Option<&ClassRegistry<Object>>, key: FrlClassKey, class: UserData) -> Result<()> {
    required(registry, "registry or table")?.register(key.get()?, Object { pointer: class, maker: None });
    Ok(())
}

/// A host's default classes for all its contexts. Threads may share it.
pub struct FrlClassRegistry(Arc<ClassRegistry<Object>>);

/// Makes an empty registry.
#[unsafe(no_mangle)]
pub extern "C" fn frl_class_registry_create() -> Box<FrlClassRegistry> {
    Box::new(FrlClassRegistry(Arc::default()))
}

/// Ends the caller's ownership. Its classes are freed once no table uses it.
#[unsafe(no_mangle)]
pub extern "C" fn frl_class_registry_destroy(registry: Option<Box<FrlClassRegistry>>) {
    drop(registry);
}

/// Registers a class in place of any other for the key. Tables use it from their next lookup on.
/// A class that is replaced lives as long as the registry.
#[unsafe(no_mangle)]
pub extern "C" fn frl_class_registry_register(
    registry: Option<&FrlClassRegistry>,
    key: FrlClassKey,
    host_class: *mut c_void,
    destroy: FrlDestructor,
    error: *mut FrlError,
) -> FrlStatus {
    status(error, || register(registry.map(|it| &*it.0), key, UserData::new(host_class, destroy)))
}

/// One host's classes and wrappers for one context. Threads may share it.
pub struct FrlSideTable {
    table: SideTable<Object, Object>,
    host: Host,
}

impl FrlSideTable {
    #[inline]
    fn wrap(&self, ty: Type<'_>) -> Result<*mut c_void> {
        let wrapper = self.table.wrap_type(ty, |class| {
            let (host, wrap) = (&self.host, required(self.host.table.wrap_type, "wrap_type callback")?);
            let wrapper = invoke(|error| wrap(host.data(), Object::address(class), ty.into(), error))?;
            Ok::<_, Error>(Object::made(wrapper, host, host.table.destroy_wrapper))
        })?;
        Ok(wrapper.pointer.get())
    }

    /// The table, if it is that of `context`.
    #[inline]
    pub(crate) fn of<'a>(table: Option<&'a Self>, context: &Context) -> Result<&'a SideTable<Object, Object>> {
        let table = &required(table, "side table")?.table;
        table.check_context(context, "value").map(|()| table)
    }
}

/// Makes an empty table. `defaults` may be null. The table does not own the context: either may
/// be destroyed first.
#[unsafe(no_mangle)]
pub extern "C" fn frl_side_table_create(
    context: FrlContext,
    defaults: Option<&FrlClassRegistry>,
    callbacks: *const FrlSideTableCallbacks,
    error: *mut FrlError,
) -> Option<Box<FrlSideTable>> {
    create(error, || {
        let host = Arc::new(FrlSideTableCallbacks::adopt(callbacks)?);
        let asked = host.clone();
        let resolve = move |key: &ClassKey| {
            let class = asked.table.resolve?(asked.data(), FrlClassKey::new(key)?);
            (!class.is_null()).then(|| Object::made(class, &asked, asked.table.destroy_class))
        };
        let defaults = defaults.map(|it| it.0.clone()).unwrap_or_default();
        Ok(FrlSideTable { table: SideTable::new(context.get()?, defaults, resolve), host })
    })
}

/// Frees the table with its classes and wrappers, and then its user data.
#[unsafe(no_mangle)]
pub extern "C" fn frl_side_table_destroy(table: Option<Box<FrlSideTable>>) {
    drop(table);
}

/// As `frl_class_registry_register`, for this table alone. Its classes hide the defaults.
#[unsafe(no_mangle)]
pub extern "C" fn frl_side_table_register(
    table: Option<&FrlSideTable>,
    key: FrlClassKey,
    host_class: *mut c_void,
    destroy: FrlDestructor,
    error: *mut FrlError,
) -> FrlStatus {
    status(error, || register(table.map(|it| it.table.registry()), key, UserData::new(host_class, destroy)))
}

/// A number that changes whenever a class is registered, in the table or among its defaults.
#[unsafe(no_mangle)]
pub extern "C" fn frl_side_table_epoch(table: Option<&FrlSideTable>) -> u32 {
    table.map_or(0, |it| it.table.epoch())
}

/// Whether a class has been looked up for values of this kind.
#[unsafe(no_mangle)]
pub extern "C" fn frl_side_table_has_entry(table: Option<&FrlSideTable>, id: FrlTypeId) -> bool {
    table.is_some_and(|it| kind(id).is_ok_and(|id| it.table.has_entry(id)))
}

/// The class of a type, or null.
#[unsafe(no_mangle)]
pub extern "C" fn frl_side_table_type_class(
    table: Option<&FrlSideTable>,
    ty: FrlType,
    error: *mut FrlError,
) -> *mut c_void {
    call(error, || {
        ty.get().and_then(|it| Ok(Object::address(FrlSideTable::of(table, it.context())?.class_of(it.into()))))
    })
}

/// The class of an attribute, or null.
#[unsafe(no_mangle)]
pub extern "C" fn frl_side_table_attribute_class(
    table: Option<&FrlSideTable>,
    attribute: FrlAttribute,
    error: *mut FrlError,
) -> *mut c_void {
    call(error, || {
        attribute.get().and_then(|it| Ok(Object::address(FrlSideTable::of(table, it.context())?.class_of(it.into()))))
    })
}

/// The class of ops with this name, or null.
#[unsafe(no_mangle)]
pub extern "C" fn frl_side_table_op_class(
    table: Option<&FrlSideTable>,
    name: FrlIdentifier,
    error: *mut FrlError,
) -> *mut c_void {
    call(error, || {
        name.get().and_then(|it| Ok(Object::address(FrlSideTable::of(table, it.context())?.class_of_op(it))))
    })
}

/// The one wrapper of a type. It is borrowed, and lives as long as the table.
#[unsafe(no_mangle)]
pub extern "C" fn frl_side_table_wrap_type(
    table: Option<&FrlSideTable>,
    ty: FrlType,
    error: *mut FrlError,
) -> *mut c_void {
    call(error, || required(table, "side table")?.wrap(ty.get()?))
}

/// The same for a value's type, in one call.
#[unsafe(no_mangle)]
pub extern "C" fn frl_side_table_wrap_value_type(
    table: Option<&FrlSideTable>,
    value: FrlValue,
    error: *mut FrlError,
) -> *mut c_void {
    call(error, || required(table, "side table")?.wrap(value.view(|it| Ok(it.ty()))?))
}

/// The wrapper of an attribute, with a reference for the caller from `retain_wrapper`. The table
/// keeps a bounded number of these, so it may end its own reference at any time.
#[unsafe(no_mangle)]
pub extern "C" fn frl_side_table_wrap_attribute(
    table: Option<&FrlSideTable>,
    attribute: FrlAttribute,
    error: *mut FrlError,
) -> *mut c_void {
    call(error, || {
        let FrlSideTable { table, host } = required(table, "side table")?;
        let wrap = required(host.table.wrap_attribute, "wrap_attribute callback")?;
        let retain = required(host.table.retain_wrapper, "retain_wrapper callback")?;
        let make = |class: Option<&Object>| {
            let wrapper = invoke(|error| wrap(host.data(), Object::address(class), attribute, error))?;
            Ok::<_, Error>(Object::made(wrapper, host, host.table.destroy_wrapper))
        };
        table.wrap_attribute(attribute.get()?, make, |wrapper| {
            retain(host.data(), wrapper.pointer.get());
            wrapper.pointer.get()
        })
    })
}
