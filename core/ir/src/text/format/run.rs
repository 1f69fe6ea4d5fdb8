//! Steps through a compiled format, leaving its variables and directives to a reader or a writer.

use crate::Result;
use crate::dialect::format::layout::{Element, Token, any_leaf};
use crate::text::{Parser, Printer};

impl Token {
    fn eat(&self, parser: &mut Parser<'_, '_>) -> bool {
        match self {
            Self::Keyword(text) => parser.eat_keyword(text),
            Self::Punct(punct) => parser.eat(*punct),
        }
    }

    fn expect(&self, parser: &mut Parser<'_, '_>) -> Result<()> {
        match self {
            Self::Keyword(text) => parser.expect_keyword(text),
            Self::Punct(punct) => parser.expect(*punct),
        }
    }
}

pub(super) trait Reader<'s, 'c: 's, L> {
    fn parser(&mut self) -> &mut Parser<'s, 'c>;

    /// Returns whether it was there. With `may_be_absent` it reads nothing if it was not.
    fn leaf(&mut self, leaf: &L, may_be_absent: bool) -> Result<bool>;

    fn read(&mut self, elements: &[Element<L>]) -> Result<()> {
        for element in elements {
            match element {
                Element::Space | Element::Newline => {}
                Element::Literal { token, .. } => token.expect(self.parser())?,
                Element::Leaf(leaf) => _ = self.leaf(leaf, false)?,
                Element::Group(group) => {
                    let (leader, rest) = group.first[group.leader().unwrap_or(0)..].split_at(1);
                    let taken = self.starts(&leader[0])?;
                    self.read(if taken { rest } else { &group.second })?;
                }
                Element::Oilist(clauses) => self.oilist(clauses)?,
            }
        }
        Ok(())
    }

    /// Reads `leader` if it is there.
    fn starts(&mut self, leader: &Element<L>) -> Result<bool> {
        match leader {
            Element::Literal { token, .. } => Ok(token.eat(self.parser())),
            Element::Leaf(leaf) => self.leaf(leaf, true),
            _ => Ok(false),
        }
    }

    fn oilist(&mut self, clauses: &[Vec<Element<L>>]) -> Result<()> {
        let mut seen = crate::dialect::Few::new();
        'next: loop {
            for (index, clause) in clauses.iter().enumerate() {
                let position = self.parser().position();
                if !self.starts(&clause[0])? {
                    continue;
                }
                if seen.contains(&index) {
                    let keyword = clause[0].token().unwrap_or_default();
                    return Err(self
                        .parser()
                        .error_at(position, format!("`{keyword}` clause can appear at most once")));
                }
                seen.push(index);
                self.read(&clause[1..])?;
                continue 'next;
            }
            return Ok(());
        }
    }
}

pub(super) trait Writer<'p, 'c: 'p, L> {
    fn printer(&mut self) -> &mut Printer<'p, 'c>;
    fn newline(&mut self);
    fn leaf(&mut self, leaf: &L) -> Result<()>;
    fn is_present(&self, leaf: &L) -> bool;

    fn write(&mut self, elements: &[Element<L>]) -> Result<()> {
        for element in elements {
            match element {
                Element::Space => self.printer().write(" "),
                Element::Newline => self.newline(),
                Element::Literal { printed, .. } => self.printer().write(printed),
                Element::Leaf(leaf) => self.leaf(leaf)?,
                Element::Group(group) => {
                    let present = group.anchor().is_some_and(|anchor| self.is_present(anchor));
                    self.write(if present == group.inverted { &group.second } else { &group.first })?;
                }
                Element::Oilist(clauses) => {
                    for clause in clauses {
                        if any_leaf(clause, &mut |leaf| self.is_present(leaf)) {
                            self.write(clause)?;
                        }
                    }
                }
            }
        }
        Ok(())
    }
}
