//! The names of values: their scopes, their uses and their forward references.

use foldhash::HashMap;

use super::keys::NameKeys;
use crate::limits::MAX_ENTITIES;
use crate::text::{Delimiter, OpParser, Position, Punct, TokenKind};
use crate::{BlockId, Error, Result, Type, ValueId};

/// A value's name, `%a` or `%a#1`, that has been read but not looked up.
#[derive(Clone, Copy, Debug)]
pub struct Operand {
    /// The same for all uses of the name.
    key: u32,
    number: u32,
    position: Position,
}

impl Operand {
    /// Where it is written.
    #[inline]
    pub fn position(self) -> Position {
        self.position
    }
}

/// A list of operands that is usually short.
pub type Operands = crate::text::List<Operand>;

/// One value of a name. Those of `%a:3` follow each other.
#[derive(Clone, Copy)]
struct Definition {
    value: ValueId,
    key: u32,
}

/// What to restore when a region ends.
#[derive(Clone, Copy)]
pub(super) struct Scope {
    definitions: usize,
    shadowed: usize,
    isolation: Isolation,
}

#[derive(Clone, Copy, Default)]
struct Isolation {
    /// Where its region starts, which tells it from the others.
    id: usize,
    /// The first definition that can be seen.
    floor: usize,
}

#[derive(Default)]
pub(in crate::text) struct ValueNames<'s> {
    /// For the names that are not small numbers. Their keys are made odd; that of `%n` is `2 * n`.
    keys: NameKeys<'s>,
    /// For each key, one more than the index of its first definition, or zero.
    bindings: Vec<u32>,
    /// Those of all open regions, outermost first.
    definitions: Vec<Definition>,
    /// The keys and bindings that isolated regions hide.
    shadowed: Vec<(u32, u32)>,
    isolation: Isolation,
    /// The stand-in and the first use of each value that is not defined yet, by isolation, key
    /// and number.
    forward: HashMap<(usize, u32, u32), (ValueId, Position)>,
    /// The value that took the place of each stand-in.
    replaced: HashMap<ValueId, ValueId>,
    /// The block whose arguments are the stand-ins.
    pub(super) stand_ins: Option<BlockId>,
}

impl ValueNames<'_> {
    pub(super) fn open(&mut self, isolated_at: Option<Position>) -> Scope {
        let scope =
            Scope { definitions: self.definitions.len(), shadowed: self.shadowed.len(), isolation: self.isolation };
        if let Some(position) = isolated_at {
            self.isolation = Isolation { id: position.0, floor: self.definitions.len() };
        }
        scope
    }

    pub(super) fn close(&mut self, scope: Scope) {
        for definition in self.definitions.drain(scope.definitions..) {
            self.bindings[definition.key as usize] = 0;
        }
        for (key, binding) in self.shadowed.drain(scope.shadowed..) {
            self.bindings[key as usize] = binding;
        }
        self.isolation = scope.isolation;
    }

    /// The index of the first definition of `key`, if it can be seen.
    #[inline]
    fn visible(&self, key: u32) -> Option<usize> {
        let binding = *self.bindings.get(key as usize)? as usize;
        (binding > self.isolation.floor).then(|| binding - 1)
    }

    #[inline]
    fn bind(&mut self, key: u32) {
        if self.bindings.len() <= key as usize {
            self.bindings.resize((key as usize + 1).next_multiple_of(64), 0);
        }
        let hidden = std::mem::replace(&mut self.bindings[key as usize], self.definitions.len() as u32 + 1);
        if hidden != 0 {
            self.shadowed.push((key, hidden));
        }
    }
}

impl<'s, 'c> OpParser<'s, 'c> {
    /// Whether a value's name is next.
    #[inline]
    pub fn at_operand(&self) -> bool {
        self.peek() == TokenKind::Value
    }

    /// Reads `%a` or `%a#1`.
    #[inline]
    pub fn operand(&mut self) -> Result<Operand> {
        let mut operand = self.value_name()?;
        if self.peek() == TokenKind::Hash && self.token_text().as_bytes()[1].is_ascii_digit() {
            operand.number =
                self.token_text()[1..].parse().map_err(|_| self.error("invalid SSA value result number"))?;
            self.advance();
        }
        Ok(operand)
    }

    /// Reads `%a`, with no number.
    pub(super) fn value_name(&mut self) -> Result<Operand> {
        let position = self.position();
        let name = self.take(TokenKind::Value).ok_or_else(|| self.expected("SSA operand"))?;
        // Numbers index a table, so only those that the text could have counted up to qualify.
        let number = match name.as_bytes()[1..] {
            [b'0'] => Some(0),
            [b'1'..=b'9', ..] => {
                name[1..].parse().ok().filter(|&it: &u32| (it as usize) < MAX_ENTITIES.min(self.text.len() / 8))
            }
            _ => None,
        };
        let key = match number {
            Some(number) => 2 * number,
            None => 2 * self.values.keys.key(name).map_err(|error| self.locate(position, error))? + 1,
        };
        Ok(Operand { key, number: 0, position })
    }

    /// Reads a list of operands. With no delimiter it may be empty, and it ends before a comma
    /// that no operand follows.
    pub fn operands(&mut self, delimiter: Delimiter) -> Result<Operands> {
        let mut operands = Operands::new();
        if delimiter != Delimiter::None {
            self.list(delimiter, |parser| parser.operand().map(|operand| operands.push(operand)))?;
            return Ok(operands);
        }
        while self.at_operand() {
            operands.push(self.operand()?);
            let before = self.checkpoint();
            if !self.eat(Punct::Comma) {
                break;
            }
            if !self.at_operand() {
                self.rewind(before);
            }
        }
        Ok(operands)
    }

    /// The value that `operand` names, which must have type `ty`. It may be defined further down.
    #[inline]
    pub fn resolve(&mut self, operand: Operand, ty: Type<'c>) -> Result<ValueId> {
        let value = match self.values.visible(operand.key) {
            Some(first) => match self.values.definitions.get(first + operand.number as usize) {
                Some(definition) if definition.key == operand.key => definition.value,
                _ => return Err(self.error_at(operand.position, "reference to invalid result number")),
            },
            None => self.forward_reference(operand, ty)?,
        };
        if self.ir.value(value)?.ty() != ty {
            return Err(self.type_mismatch(operand, ty, value));
        }
        Ok(value)
    }

    #[cold]
    fn type_mismatch(&self, operand: Operand, ty: Type<'c>, value: ValueId) -> Error {
        self.ir.value(value).map_or_else(
            |error| error,
            |value| {
                let (name, prior) = (self.text_at(operand.position), value.ty());
                let message =
                    format!("use of value '{name}' expects different type than prior uses: '{ty}' vs '{prior}'");
                self.error_at(operand.position, message).with_note(value.location(), "prior use here")
            },
        )
    }

    fn forward_reference(&mut self, operand: Operand, ty: Type<'c>) -> Result<ValueId> {
        let key = (self.values.isolation.id, operand.key, operand.number);
        if let Some(&(value, _)) = self.values.forward.get(&key) {
            return Ok(value);
        }
        let block = self.values.stand_ins.map_or_else(|| self.ir.create_block(&[]), Ok)?;
        self.values.stand_ins = Some(block);
        let value = self.ir.add_argument(block, ty, self.heading.location)?;
        self.values.forward.insert(key, (value, operand.position));
        Ok(value)
    }

    /// Starts the definition of `name`. [`Self::define_value`] then gives its values, in order.
    #[inline]
    pub(super) fn define_name(&mut self, name: Operand) -> Result<()> {
        if let Some(first) = self.values.visible(name.key) {
            let previous = self.ir.value(self.values.definitions[first].value)?.location();
            let message = format!("redefinition of SSA value '{}'", self.text_at(name.position));
            return Err(self.error_at(name.position, message).with_note(previous, "previously defined here"));
        }
        self.values.bind(name.key);
        Ok(())
    }

    #[inline]
    pub(super) fn define_value(&mut self, name: Operand, number: u32, value: ValueId) -> Result<()> {
        self.values.definitions.push(Definition { value, key: name.key });
        if self.values.forward.is_empty() { Ok(()) } else { self.replace_stand_in(name, number, value) }
    }

    fn replace_stand_in(&mut self, name: Operand, number: u32, value: ValueId) -> Result<()> {
        let Some((stand_in, used_at)) = self.values.forward.remove(&(self.values.isolation.id, name.key, number))
        else {
            return Ok(());
        };
        let (ty, used_as) = (self.ir.value(value)?.ty(), self.ir.value(stand_in)?.ty());
        if ty != used_as {
            let message = format!("definition of SSA value '{}#{number}' has type '{ty}'", self.text_at(name.position));
            let note = format!("previously used here with type '{used_as}'");
            return Err(self.error_at(name.position, message).with_note(self.location_at(used_at), note));
        }
        self.ir.replace_all_uses(stand_in, value)?;
        // An op around this one may have resolved its operands before it read its regions.
        self.values.replaced.insert(stand_in, value);
        Ok(())
    }

    /// Replaces the stand-ins among the pending op's operands whose values its regions defined.
    #[inline]
    pub(super) fn refresh_operands(&mut self) {
        if !self.op.regions.is_empty() && !self.values.replaced.is_empty() {
            for operand in &mut self.op.operands {
                *operand = self.values.replaced.get(operand).copied().unwrap_or(*operand);
            }
        }
    }

    /// Checks, at the end of the text, that every value that was used is defined.
    pub(super) fn check_values_defined(&mut self) -> Result<()> {
        let mut missing: Vec<Position> = self.values.forward.values().map(|&(_, position)| position).collect();
        missing.sort_unstable();
        let error = |&position| {
            self.error_at(position, format!("use of undeclared SSA value name '{}'", self.text_at(position)))
        };
        if let Some(error) = missing.iter().take(super::MOST_REPORTED).map(error).reduce(Error::and) {
            return Err(error);
        }
        self.values.stand_ins.take().map_or(Ok(()), |block| self.ir.erase_block(block))
    }
}
