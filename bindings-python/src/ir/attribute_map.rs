//! An op's attributes, as a mapping.

use ferrule_ir::{Identifier, OpId};
use pyo3::exceptions::PyKeyError;
use pyo3::prelude::*;
use pyo3::types::PyString;
use pyo3::{PyTraverseError, PyVisit};

use super::Handle;
use crate::args::position;
use crate::attributes::AttributeArg;
use crate::error::{Fault, Res};
use crate::{Object, fast};

/// An op's attributes by name, inherent and discardable. An index gives a `NamedAttribute`.
#[pyclass(frozen, module = "ferrule.ir")]
pub struct OpAttributeMap(pub Handle<OpId>);

impl fast::Contents for OpAttributeMap {
    #[inline(always)]
    fn dispose(&self) -> Option<&Object> {
        Some(self.0.dispose())
    }
}

impl fast::Indexed for OpAttributeMap {
    #[inline]
    fn lookup(this: &Bound<'_, Self>, key: &Bound<'_, PyAny>) -> Res<Object> {
        this.get().__getitem__(key)
    }
}

#[cold]
fn absent(name: &str) -> Fault {
    PyKeyError::new_err(name.to_owned()).into()
}

#[pymethods]
impl OpAttributeMap {
    fn __len__(&self, py: Python<'_>) -> Res<usize> {
        self.0.read(py, |_, op| Ok(op.attributes().count()))
    }

    fn __contains__(&self, py: Python<'_>, name: &str) -> Res<bool> {
        self.0.read(py, |_, op| Ok(op.attribute(name).is_some()))
    }

    fn __getitem__(&self, key: &Bound<'_, PyAny>) -> Res<Object> {
        if let Ok(name) = key.cast::<PyString>() {
            let name = name.to_str()?;
            return self.0.fetch(key.py(), |_, op| op.attribute(name).ok_or_else(|| absent(name)));
        }
        let index = key.extract()?;
        self.0.fetch(key.py(), |_, op| Ok(op.attributes().nth(position("attribute", index, op.attributes().count())?)))
    }

    fn __setitem__(&self, py: Python<'_>, name: &str, attr: AttributeArg) -> Res<()> {
        self.0.edit(py, |ir, op| ir.set_attribute(op, Identifier::new(ir.context(), name)?, attr.value))
    }

    fn __delitem__(&self, py: Python<'_>, name: &str) -> Res<()> {
        self.0.edit(py, |ir, op| ir.remove_attribute(op, name))?.map(drop).ok_or_else(|| absent(name))
    }

    fn __iter__(&self, py: Python<'_>) -> Res<Object> {
        Ok(self.keys(py)?.bind(py).try_iter()?.into_any().unbind())
    }

    /// The attribute called `key`, or else `default`.
    #[pyo3(signature = (key, default=None))]
    fn get(&self, py: Python<'_>, key: &str, default: Option<Object>) -> Res<Object> {
        match self.0.read(py, |_, op| Ok(op.attribute(key)))? {
            Some(attribute) => self.0.cx(py).wrap(attribute),
            None => Ok(default.unwrap_or_else(|| py.None())),
        }
    }

    /// The names, sorted.
    fn keys(&self, py: Python<'_>) -> Res<Object> {
        self.0.fetch(py, |_, op| Ok(Vec::from_iter(op.attributes().map(|it| it.name))))
    }

    /// The attributes, in the order of their names.
    fn values(&self, py: Python<'_>) -> Res<Object> {
        self.0.fetch(py, |_, op| Ok(Vec::from_iter(op.attributes().map(|it| it.value))))
    }

    /// Each name with its attribute.
    fn items(&self, py: Python<'_>) -> Res<Object> {
        self.0.fetch(py, |_, op| Ok(Vec::from_iter(op.attributes().map(|it| (it.name, it.value)))))
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        self.0.traverse(visit)
    }
}
