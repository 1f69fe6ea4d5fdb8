//! The side tables: which Python class each type, attribute, value and op gets.

use std::collections::HashSet;
use std::convert::Infallible;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::{Arc, LazyLock};

use ferrule_host::{ClassKey, ClassRegistry, SideTable};
use ferrule_ir::{Attribute, Context, Identifier, Type, TypeId};
use parking_lot::Mutex;
use pyo3::prelude::*;
use pyo3::types::{PyString, PyType};
use pyo3::{PyTraverseError, PyVisit};

use crate::context::ContextObject;
use crate::error::{Fault, Res};
use crate::invoke::Invoke;
use crate::python::imported;
use crate::raw::Releasable;
use crate::scope::{Cx, Wrap};
use crate::stack::ContextArg;
use crate::{Object, add_classes, add_functions, attributes, types};

/// Makes the wrapper of a type, of one compiled class.
pub(crate) type MakeType = for<'a> fn(Cx<'a>, Type<'a>) -> Res<Object>;
/// Makes the wrapper of an attribute, of a compiled class that may depend on its value.
pub(crate) type MakeAttribute = for<'a> fn(Cx<'a>, Attribute<'a>) -> Res<Object>;

/// What an entry of a table stands for.
pub(crate) enum Class {
    Type(MakeType),
    Attribute(MakeAttribute),
    /// A user's caster, or a subclass of `OpView`. It is released when another replaces it.
    Registered(Arc<Releasable>),
    /// An op with no class, and the [`SEARCH_EPOCH`] in which its dialect's module was looked for.
    Unclaimed(AtomicU32),
}

/// What a type, an attribute or a name is in Python.
pub(crate) enum Wrapper {
    Compiled(Object),
    /// What a caster returned. It is released with that caster.
    Cast {
        made: Releasable,
        caster: Arc<Releasable>,
    },
}

impl Wrapper {
    /// There is none if its caster has just been replaced.
    #[inline]
    pub fn get(&self, py: Python<'_>) -> Option<Object> {
        match self {
            Self::Compiled(object) => Some(object.clone_ref(py)),
            Self::Cast { made, .. } => made.get(py).map(Bound::unbind),
        }
    }

    fn cast(py: Python<'_>, caster: &Arc<Releasable>, uncast: Object) -> Res<Self> {
        let Some(function) = caster.get(py) else { return Ok(Self::Compiled(uncast)) };
        Ok(Self::Cast { made: Releasable::new(function.invoke_on(uncast)?.unbind()), caster: caster.clone() })
    }
}

/// One context's tables. They are apart so that a registration in one leaves the others' caches valid.
pub(crate) struct Tables {
    pub elements: SideTable<Class, Wrapper>,
    values: SideTable<Class, ()>,
    ops: SideTable<Class, ()>,
}

/// The classes for all contexts.
struct Defaults {
    elements: Arc<ClassRegistry<Class>>,
    values: Arc<ClassRegistry<Class>>,
    ops: Arc<ClassRegistry<Class>>,
}

static DEFAULTS: LazyLock<Defaults> =
    LazyLock::new(|| Defaults { elements: Arc::default(), values: Arc::default(), ops: Arc::default() });

/// The dialects whose Python module has been looked for, whether or not there was one.
static SEARCHED: LazyLock<Mutex<HashSet<String>>> = LazyLock::new(Mutex::default);
/// Changes when there are new places to look.
static SEARCH_EPOCH: AtomicU32 = AtomicU32::new(1);

/// Whether any context has ever had a caster that may apply to a builtin kind.
static HAS_BUILTIN_CASTERS: AtomicBool = AtomicBool::new(false);

impl Tables {
    pub fn new(context: &Context) -> Self {
        Self {
            elements: SideTable::new(context, DEFAULTS.elements.clone(), builtin_class),
            values: SideTable::new(context, DEFAULTS.values.clone(), |_| None),
            ops: SideTable::new(context, DEFAULTS.ops.clone(), |_| Some(Class::Unclaimed(AtomicU32::new(0)))),
        }
    }

    pub fn traverse(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        let class =
            |class: &Class| if let Class::Registered(object) = class { object.traverse(&visit) } else { Ok(()) };
        self.elements.traverse(class, |wrapper| match wrapper {
            Wrapper::Compiled(object) => visit.call(object),
            Wrapper::Cast { made, .. } => made.traverse(&visit),
        })?;
        self.values.traverse(class, |()| Ok(()))?;
        self.ops.traverse(class, |()| Ok(()))
    }

    /// Moves what `replaced` made into `released`, so that no finaliser runs inside the table.
    fn release_made_by(&self, py: Python<'_>, replaced: &Arc<Releasable>, released: &mut Vec<Object>) {
        let release = |wrapper: &Wrapper| {
            if let Wrapper::Cast { made, caster } = wrapper
                && Arc::ptr_eq(caster, replaced)
            {
                released.extend(made.release(py));
            }
            Ok::<(), Infallible>(())
        };
        let Ok(()) = self.elements.traverse(|_| Ok(()), release);
    }
}

fn builtin_class(key: &ClassKey) -> Option<Class> {
    let &ClassKey::Kind(kind) = key else { return None };
    types::class_of_kind(kind).map(Class::Type).or_else(|| attributes::class_of_kind(kind).map(Class::Attribute))
}

/// Imports a dialect's Python module, which registers its classes, unless that has been tried.
fn search_dialect(py: Python<'_>, dialect: &str) -> Res<()> {
    if !SEARCHED.lock().contains(dialect) {
        imported!(py, "ferrule.ir._registration", "import_dialect")?.invoke((dialect,))?;
        SEARCHED.lock().insert(dialect.to_owned());
    }
    Ok(())
}

/// Whether values of this kind come from a dialect other than the builtin one.
#[inline]
fn is_from_dialect(kind: TypeId) -> bool {
    !kind.is_builtin() || kind == TypeId::OPAQUE_TYPE || kind == TypeId::OPAQUE_ATTR
}

/// Whether a kind is of a user's dialect. Those are `DynamicType` and `DynamicAttr`, as upstream.
pub(crate) fn is_user_kind(definition: Option<&ferrule_ir::dialect::KindDefinition<'_>>) -> bool {
    definition.is_some_and(|kind| ferrule_dialects::names().all(|shipped| shipped != kind.dialect().name()))
}

impl Wrap for Type<'_> {
    #[inline]
    fn wrap(self, cx: Cx<'_>) -> Res<Object> {
        match cx.tables()?.elements.cached_type(self).and_then(|wrapper| wrapper.get(cx.py())) {
            Some(wrapper) => Ok(wrapper),
            None => wrap_new_type(cx, self),
        }
    }
}

#[cold]
fn wrap_new_type(cx: Cx<'_>, ty: Type<'_>) -> Res<Object> {
    if is_from_dialect(ty.type_id()) {
        search_dialect(cx.py(), ty.dialect_name())?;
    }
    let wrapper = cx.tables()?.elements.wrap_type(ty, |class| match class {
        Some(Class::Type(make)) => make(cx, ty).map(Wrapper::Compiled),
        Some(Class::Registered(caster)) => Wrapper::cast(cx.py(), caster, types::wrap_uncast(cx, ty)?),
        _ => types::wrap_uncast(cx, ty).map(Wrapper::Compiled),
    })?;
    wrapper.get(cx.py()).map_or_else(|| wrap_new_type(cx, ty), Ok)
}

impl Wrap for Attribute<'_> {
    #[inline]
    fn wrap(self, cx: Cx<'_>) -> Res<Object> {
        let _busy = self.has_weights().then(|| cx.busy());
        if is_from_dialect(self.type_id()) {
            search_dialect(cx.py(), self.dialect_name())?;
        } else if self.type_id() == TypeId::INTEGER_ATTR && !HAS_BUILTIN_CASTERS.load(Ordering::Relaxed) {
            // There are so many that a new wrapper costs less than the evictions that they would cause.
            return attributes::wrap_uncast(cx, self);
        }
        let make = |class: Option<&Class>| match class {
            Some(Class::Attribute(make)) => make(cx, self).map(Wrapper::Compiled),
            Some(Class::Registered(caster)) => Wrapper::cast(cx.py(), caster, attributes::wrap_uncast(cx, self)?),
            _ => attributes::wrap_uncast(cx, self).map(Wrapper::Compiled),
        };
        loop {
            if let Some(wrapper) = cx.tables()?.elements.wrap_attribute(self, make, |wrapper| wrapper.get(cx.py()))? {
                return Ok(wrapper);
            }
        }
    }
}

impl<'a> Cx<'a> {
    /// A type as its compiled class, whatever caster it has: what `get` of that class returns.
    #[inline]
    pub(crate) fn built_type(self, ty: impl Into<Type<'a>>) -> Res<Object> {
        let ty = ty.into();
        if !HAS_BUILTIN_CASTERS.load(Ordering::Relaxed) && !is_from_dialect(ty.type_id()) {
            return ty.wrap(self);
        }
        match self.tables()?.elements.class_of(ty.into()) {
            Some(Class::Registered(_)) => types::wrap_uncast(self, ty),
            _ => ty.wrap(self),
        }
    }

    /// The caster for values of this type, if there is one.
    #[inline]
    pub(crate) fn value_caster(self, ty: Type<'_>) -> Res<Option<Bound<'a, PyAny>>> {
        let tables = self.tables()?;
        if is_from_dialect(ty.type_id()) && tables.elements.cached_type(ty).is_none() {
            search_dialect(self.py(), ty.dialect_name())?;
        }
        Ok(match (tables.values.epoch() > 1).then(|| tables.values.class_of(ty.into())) {
            Some(Some(Class::Registered(caster))) => caster.get(self.py()),
            _ => None,
        })
    }

    /// The subclass of `OpView` for ops with this name, if there is one.
    #[inline]
    pub(crate) fn op_class(self, name: Identifier<'_>) -> Res<Option<Bound<'a, PyAny>>> {
        let (ops, epoch) = (&self.tables()?.ops, SEARCH_EPOCH.load(Ordering::Relaxed));
        let mut class = ops.class_of_op(name);
        if let Some(Class::Unclaimed(searched)) = class
            && searched.load(Ordering::Relaxed) != epoch
        {
            if let Some(dialect) = name.prefix() {
                search_dialect(self.py(), dialect)?;
                imported!(self.py(), "ferrule.ir._registration", "register_shipped_op")?.invoke((name.as_str(),))?;
            }
            searched.store(epoch, Ordering::Relaxed);
            class = ops.class_of_op(name);
        }
        Ok(if let Some(Class::Registered(class)) = class { class.get(self.py()) } else { None })
    }
}

/// Names a kind of type or attribute. It is the same in every context.
#[pyclass(frozen, eq, hash, name = "TypeID", module = "ferrule.ir")]
#[derive(PartialEq, Eq, Hash)]
pub struct KindObject(pub TypeId);

#[pymethods]
impl KindObject {
    fn __repr__(&self) -> String {
        format!("TypeID({})", self.0.name())
    }
}

/// The key for a `TypeID`, or for a name such as `!stablehlo.token` or `#sdy.mesh`.
fn key_of(kind: &Bound<'_, PyAny>) -> Res<ClassKey> {
    if let Ok(kind) = kind.cast::<KindObject>() {
        return Ok(ClassKey::Kind(kind.get().0));
    }
    let name = kind.cast::<PyString>().map_err(|_| Fault::expected("a TypeID or a name", kind))?.to_str()?;
    match name.split_at_checked(1).filter(|(_, rest)| rest.contains('.')) {
        Some(("!", rest)) => Ok(ClassKey::TypeName(rest.to_owned())),
        Some(("#", rest)) => Ok(ClassKey::AttributeName(rest.to_owned())),
        _ => Err(Fault::value(format!("'{name}' is not a name of the form '!dialect.type' or '#dialect.attribute'"))),
    }
}

fn claim(
    registry: &ClassRegistry<Class>,
    key: ClassKey,
    class: Bound<'_, PyAny>,
    may_replace: bool,
    what: &str,
) -> Res<()> {
    let (py, earlier) = (class.py(), registry.get(&key));
    if !may_replace && earlier.is_some() {
        return Err(already_registered(what));
    }
    registry.register(key, Class::Registered(Arc::new(Releasable::new(class.unbind()))));
    if let Some(Class::Registered(replaced)) = earlier {
        let mut released = Vec::from_iter(replaced.release(py));
        // Each wrapper that it made has a share in it.
        if Arc::strong_count(replaced) > 1 {
            for context in ContextObject::all(py) {
                Cx(&context).tables()?.release_made_by(py, replaced, &mut released);
            }
        }
    }
    Ok(())
}

fn already_registered(what: &str) -> Fault {
    Fault::runtime(format!("{what} is already registered: pass replace=True to replace it"))
}

/// Registers the caster of a kind of type or attribute, for one context or for all.
#[pyfunction]
fn _register_type_caster(
    kind: &Bound<'_, PyAny>,
    caster: Bound<'_, PyAny>,
    replace: bool,
    context: ContextArg,
) -> Res<()> {
    let (key, what) = (key_of(kind)?, format!("a type caster for {kind}"));
    if matches!(key, ClassKey::Kind(kind) if !is_from_dialect(kind)) {
        HAS_BUILTIN_CASTERS.store(true, Ordering::Relaxed);
    }
    match context {
        Some(context) => claim(Cx(context).tables()?.elements.registry(), key, caster, replace, &what),
        None if !replace && builtin_class(&key).is_some() => Err(already_registered(&what)),
        None => claim(&DEFAULTS.elements, key, caster, replace, &what),
    }
}

/// Registers the caster of values whose type is of a kind, for one context or for all.
#[pyfunction]
fn _register_value_caster(
    kind: &Bound<'_, PyAny>,
    caster: Bound<'_, PyAny>,
    replace: bool,
    context: ContextArg,
) -> Res<()> {
    let own = context.map(|context| Cx(context).tables()).transpose()?;
    let registry = own.map_or(&*DEFAULTS.values, |tables| tables.values.registry());
    claim(registry, key_of(kind)?, caster, replace, &format!("a value caster for {kind}"))
}

/// Registers the subclass of `OpView` for ops with a name, for one context or for all.
#[pyfunction]
fn _register_operation(name: String, view: Bound<'_, PyType>, replace: bool, context: ContextArg) -> Res<()> {
    if !view.is_subclass_of::<crate::ir::OpView>()? {
        return Err(Fault::argument(format!("the class for '{name}' must be a subclass of OpView")));
    }
    let own = context.map(|context| Cx(context).tables()).transpose()?;
    let (registry, what) = (own.map_or(&*DEFAULTS.ops, |tables| tables.ops.registry()), format!("operation '{name}'"));
    claim(registry, ClassKey::OpName(name), view.into_any(), replace, &what)
}

/// Has the modules of dialects looked for anew.
#[pyfunction]
fn _forget_searched_dialects() {
    SEARCHED.lock().clear();
    SEARCH_EPOCH.fetch_add(1, Ordering::Relaxed);
}

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    add_classes!(module, KindObject);
    add_functions!(
        module,
        _register_type_caster,
        _register_value_caster,
        _register_operation,
        _forget_searched_dialects
    );
    Ok(())
}
