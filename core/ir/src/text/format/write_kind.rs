//! Writes a dialect's type or attribute by its format.

use super::run::Writer;
use crate::dialect::format::kind::Leaf;
use crate::dialect::format::layout::Element as Step;
use crate::dialect::{Few, KindDefinition};
use crate::text::Printer;
use crate::{Attribute, Element, Result, UnitAttr};

impl<'c> KindDefinition<'c> {
    /// Writes what follows `!dialect.name` or `#dialect.name` for a value of this kind, without
    /// the type of a `typed` attribute.
    pub fn print(&self, value: Element<'c>, printer: &mut Printer<'_, 'c>) -> Result<()> {
        if value.definition().is_none_or(|own| own.type_id() != self.type_id()) {
            return Err(crate::Error::new(crate::ErrorKind::WrongKind, format!("the value is not a '{self}'")));
        }
        KindWriter { kind: self, printer, values: value.parameters() }.write(&self.syntax()?.0)
    }

    /// Writes `value` without its prefix, if it can be read back so.
    pub(crate) fn print_stripped(&self, value: Element<'c>, spaced: bool, printer: &mut Printer<'_, 'c>) -> Result<()> {
        let is_own = value.definition().is_some_and(|own| own.type_id() == self.type_id());
        let steps = &self.syntax()?.0;
        let mut writer = KindWriter { kind: self, printer, values: value.parameters() };
        let is_visible = |step: &Step<Leaf<'c>>| match step {
            Step::Leaf(leaf) => writer.is_present(leaf),
            Step::Group(group) => !group.inverted && group.anchor().is_some_and(|anchor| writer.is_present(anchor)),
            other => matches!(other, Step::Literal { .. }),
        };
        if is_own && self.alias().is_none() && self.typed_parameter().is_none() && steps.iter().any(is_visible) {
            // The space that parts a leading variable from the name is not needed without the name.
            let steps = if let ([Step::Space, rest @ ..], false) = (&steps[..], spaced) { rest } else { steps };
            return writer.write(steps);
        }
        match value {
            Element::Type(ty) => printer.ty(ty),
            Element::Attribute(attribute) => printer.attribute(attribute),
        }
        Ok(())
    }
}

struct KindWriter<'w, 'p, 'c> {
    kind: &'w KindDefinition<'c>,
    printer: &'w mut Printer<'p, 'c>,
    values: &'c [Attribute<'c>],
}

impl<'c> KindWriter<'_, '_, 'c> {
    fn value(&self, index: usize) -> Option<Attribute<'c>> {
        let value = self.values[index];
        (!self.kind.parameters()[index].is_optional() || !value.isa::<UnitAttr>()).then_some(value)
    }

    fn needs_writing(&self, index: usize) -> bool {
        self.value(index).is_some_and(|value| Some(value) != self.kind.parameters()[index].default())
    }
}

impl<'p, 'c> Writer<'p, 'c, Leaf<'c>> for KindWriter<'_, 'p, 'c> {
    fn printer(&mut self) -> &mut Printer<'p, 'c> {
        self.printer
    }

    fn newline(&mut self) {
        self.printer.write(" ");
    }

    fn is_present(&self, leaf: &Leaf<'c>) -> bool {
        match leaf {
            Leaf::Parameter((index, _)) => self.needs_writing(*index),
            Leaf::List(all) | Leaf::Struct(all) => all.iter().any(|variable| self.needs_writing(variable.0)),
            Leaf::Custom(_, all) => all.iter().any(|&(index, is_reference)| !is_reference && self.needs_writing(index)),
        }
    }

    fn leaf(&mut self, leaf: &Leaf<'c>) -> Result<()> {
        let variables = match leaf {
            Leaf::Custom(hook, arguments) => {
                let values: Few<_> = arguments.iter().map(|argument| self.value(argument.0)).collect();
                return (hook.get().print)(self.printer, &values);
            }
            Leaf::Parameter(variable) => std::slice::from_ref(variable),
            Leaf::List(all) => &all[..all.iter().rposition(|it| self.needs_writing(it.0)).map_or(0, |last| last + 1)],
            Leaf::Struct(all) => all,
        };
        let mut separator = "";
        let is_struct = matches!(leaf, Leaf::Struct(_));
        for &(index, style) in variables {
            let Some(value) = self.value(index).filter(|_| !is_struct || self.needs_writing(index)) else { continue };
            self.printer.write(std::mem::replace(&mut separator, ", "));
            if is_struct {
                self.printer.write(self.kind.parameters()[index].name());
                self.printer.write(" = ");
            }
            style.write(value, self.printer)?;
        }
        Ok(())
    }
}
