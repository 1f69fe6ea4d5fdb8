//! What formats of ops, types and attributes share: literals, spacing, optional groups, and the
//! check that a format reads back what it writes.

use super::syntax::{self, Node};
use crate::dialect::mistake::Checked;
use crate::text::Punct;

/// A literal of a format.
pub(crate) enum Token {
    Keyword(Box<str>),
    Punct(Punct),
}

impl Token {
    pub fn new(text: &str) -> Option<Self> {
        match Punct::from_text(text) {
            Some(punct) => Some(Self::Punct(punct)),
            None => is_keyword(text).then(|| Self::Keyword(text.into())),
        }
    }

    pub fn text(&self) -> &str {
        match self {
            Self::Keyword(text) => text,
            Self::Punct(punct) => punct.text(),
        }
    }
}

/// One step of a format. `L` is a variable or a directive.
pub(crate) enum Element<L> {
    /// The token, and the same with the space that goes before it.
    Literal {
        token: Token,
        printed: Box<str>,
    },
    Space,
    Newline,
    Leaf(L),
    Group(Group<L>),
    Oilist(Vec<Vec<Element<L>>>),
}

pub(crate) struct Group<L> {
    pub first: Vec<Element<L>>,
    pub second: Vec<Element<L>>,
    pub inverted: bool,
    /// The anchor's index in its branch.
    pub anchor: usize,
}

/// Where a leaf stands, which decides what it may be.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Position {
    Top,
    /// Where it may not be written at all.
    Conditional,
    /// Where the literal before it says all that a unit attribute could.
    Flag,
}

/// How a leaf looks from outside.
#[derive(Default)]
pub(crate) struct Outline<'n> {
    /// What messages call it.
    pub name: &'n str,
    /// The token that it starts with, or the sort of thing, such as "a type", if that is known.
    pub starts: Option<&'static str>,
    /// A token that it would take for its own if that came next.
    pub swallows: Option<&'static str>,
    pub may_be_empty: bool,
    pub can_anchor: bool,
    pub spacing: Spacing,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Spacing {
    #[default]
    Normal,
    /// It writes the space before itself, if it writes anything.
    Own,
    Invisible,
}

/// The variables and directives of one sort of format.
pub(super) trait Vocabulary {
    type Leaf;

    fn leaf(&mut self, node: &Node<'_>, position: Position) -> Checked<Self::Leaf>;
    fn outline(&self, leaf: &Self::Leaf) -> Outline<'_>;
}

pub(super) fn compile<V: Vocabulary>(text: &str, vocabulary: &mut V) -> Checked<Vec<Element<V::Leaf>>> {
    let mut layout = Layout { vocabulary, wants_space: true, after_punctuation: false };
    let elements = layout.sequence(&syntax::parse(text)?, Position::Top, None)?.0;
    layout.first_tokens(&elements, Vec::new())?;
    Ok(elements)
}

pub(crate) fn is_keyword(text: &str) -> bool {
    crate::dialect::mistake::is_name(text, ".$")
}

struct Layout<'v, V> {
    vocabulary: &'v mut V,
    wants_space: bool,
    after_punctuation: bool,
}

type Elements<V> = Vec<Element<<V as Vocabulary>::Leaf>>;

impl<V: Vocabulary> Layout<'_, V> {
    /// The elements, and where the node at `anchor` ended up among them.
    fn sequence(
        &mut self,
        nodes: &[Node<'_>],
        position: Position,
        anchor: Option<(usize, Position)>,
    ) -> Checked<(Elements<V>, usize)> {
        let (mut elements, mut anchored) = (Vec::new(), 0);
        for (index, node) in nodes.iter().enumerate() {
            let own = anchor.filter(|anchor| anchor.0 == index);
            let element = match node {
                Node::Literal("") => {
                    (self.wants_space, self.after_punctuation) = (false, true);
                    if own.is_some() {
                        return Err("a literal cannot be an anchor".into());
                    }
                    continue;
                }
                Node::Literal(" ") => {
                    (self.wants_space, self.after_punctuation) = (false, false);
                    Element::Space
                }
                Node::Literal("\\n" | "\n") => {
                    (self.wants_space, self.after_punctuation) = (false, true);
                    Element::Newline
                }
                Node::Literal(token) => self.literal(token)?,
                Node::Group(group) => Element::Group(self.group(group)?),
                Node::Oilist(clauses) => self.oilist(clauses)?,
                _ => {
                    let leaf = self.vocabulary.leaf(node, own.map_or(position, |anchor| anchor.1))?;
                    match self.vocabulary.outline(&leaf).spacing {
                        Spacing::Normal => {
                            elements.extend((self.wants_space || !self.after_punctuation).then_some(Element::Space));
                            (self.wants_space, self.after_punctuation) = (true, false);
                        }
                        Spacing::Own => self.after_punctuation = false,
                        Spacing::Invisible => {}
                    }
                    Element::Leaf(leaf)
                }
            };
            if own.is_some() {
                anchored = elements.len();
            }
            elements.push(element);
        }
        Ok((elements, anchored))
    }

    fn literal(&mut self, token: &str) -> Checked<Element<V::Leaf>> {
        let compiled = Token::new(token)
            .ok_or_else(|| format!("the literal `{token}` is neither one keyword nor one punctuation mark"))?;
        let is_one_of = |marks: &str| token.len() == 1 && marks.contains(token);
        let hugs = is_one_of(if self.after_punctuation { ">)}]," } else { "<>(){}[]," });
        let printed = format!("{}{token}", if self.wants_space && !hugs { " " } else { "" });
        (self.wants_space, self.after_punctuation) = (!is_one_of("<({["), !is_keyword(token));
        Ok(Element::Literal { token: compiled, printed: printed.into() })
    }

    fn group(&mut self, group: &syntax::Group<'_>) -> Checked<Group<V::Leaf>> {
        let is_blank = |node: &Node<'_>| matches!(node, Node::Literal("" | " " | "\\n" | "\n"));
        let leader = group.first.iter().position(|node| !is_blank(node));
        let anchor_leads = !group.inverted && leader == Some(group.anchor);
        if !anchor_leads && !matches!(leader.map(|index| &group.first[index]), Some(Node::Literal(_))) {
            return Err("an optional group must start with a literal or with its anchor".into());
        }
        let anchor = Some((group.anchor, if anchor_leads { Position::Conditional } else { Position::Flag }));
        let (first, in_first) =
            self.sequence(&group.first, Position::Conditional, anchor.filter(|_| !group.inverted))?;
        let (second, in_second) =
            self.sequence(&group.second, Position::Conditional, anchor.filter(|_| group.inverted))?;
        let group = Group { first, second, inverted: group.inverted, anchor: in_first.max(in_second) };
        match group.anchor().map(|leaf| self.vocabulary.outline(leaf)) {
            Some(outline) if outline.can_anchor => Ok(group),
            Some(outline) => {
                Err(format!("'{}' cannot anchor an optional group, as it is never absent", outline.name).into())
            }
            None => Err("only a variable or a directive can be an anchor".into()),
        }
    }

    fn oilist(&mut self, clauses: &[Vec<Node<'_>>]) -> Checked<Element<V::Leaf>> {
        let (mut compiled, mut keywords) = (Vec::new(), Vec::new());
        for clause in clauses {
            match clause.first() {
                Some(Node::Literal(token)) if is_keyword(token) && !keywords.contains(token) => keywords.push(*token),
                _ => return Err("each clause of an oilist must start with a keyword of its own".into()),
            }
            // A clause may follow any other, or none.
            self.wants_space |= !compiled.is_empty();
            let flag = (clause.len() == 2).then_some((1, Position::Flag));
            let elements = self.sequence(clause, Position::Conditional, flag)?.0;
            if !any_leaf(&elements, &mut |leaf| self.vocabulary.outline(leaf).can_anchor) {
                return Err("each clause of an oilist needs a variable that can be absent".into());
            }
            compiled.push(elements);
        }
        Ok(Element::Oilist(compiled))
    }

    /// The tokens that `elements` can start with, given those that can follow them.
    fn first_tokens<'e>(&self, elements: &'e [Element<V::Leaf>], mut next: Vec<&'e str>) -> Checked<Vec<&'e str>> {
        let ambiguous = |name: &str, token: &str| {
            let token = match token {
                "%" => "an operand".to_owned(),
                sort if sort.starts_with("a ") => sort.to_owned(),
                "^" => "a successor".to_owned(),
                "{" => "'{' (a region or a dictionary)".to_owned(),
                other => format!("`{other}`"),
            };
            Err(format!("the format is ambiguous: {token} can follow {name}, which would take it for its own").into())
        };
        for element in elements.iter().rev() {
            match element {
                Element::Space | Element::Newline => {}
                Element::Literal { token, .. } => next = vec![token.text()],
                Element::Leaf(leaf) => {
                    let outline = self.vocabulary.outline(leaf);
                    let mut taken = outline.swallows.into_iter().chain(outline.starts.filter(|_| outline.may_be_empty));
                    if let Some(token) = taken.find(|token| next.contains(token)) {
                        return ambiguous(&format!("'{}'", outline.name), token);
                    }
                    if !outline.may_be_empty {
                        next.clear();
                    }
                    next.extend(outline.starts);
                }
                Element::Group(group) => {
                    self.first_tokens(&group.first, next.clone())?;
                    next = self.first_tokens(&group.second, next)?;
                    let leader = match group.leader().map(|index| &group.first[index]) {
                        Some(Element::Literal { token, .. }) => Some(token.text()),
                        Some(Element::Leaf(leaf)) => self.vocabulary.outline(leaf).starts,
                        _ => None,
                    };
                    if let Some(token) = leader.filter(|token| next.contains(token)) {
                        return ambiguous("an optional group", token);
                    }
                    next.extend(leader);
                }
                Element::Oilist(clauses) => {
                    let keywords: Vec<&str> = clauses.iter().filter_map(|clause| clause.first()?.token()).collect();
                    if let Some(token) = keywords.iter().find(|token| next.contains(token)) {
                        return ambiguous("an oilist", token);
                    }
                    next.extend(keywords);
                    for clause in clauses {
                        self.first_tokens(clause, next.clone())?;
                    }
                }
            }
        }
        next.sort_unstable();
        next.dedup();
        Ok(next)
    }
}

impl<L> Element<L> {
    pub fn token(&self) -> Option<&str> {
        match self {
            Self::Literal { token, .. } => Some(token.text()),
            _ => None,
        }
    }
}

impl<L> Group<L> {
    pub fn anchor(&self) -> Option<&L> {
        match if self.inverted { &self.second } else { &self.first }.get(self.anchor)? {
            Element::Leaf(leaf) => Some(leaf),
            _ => None,
        }
    }

    /// The index of the element that tells a reader whether `first` is there.
    pub fn leader(&self) -> Option<usize> {
        self.first.iter().position(|element| !matches!(element, Element::Space | Element::Newline))
    }
}

/// The leaves that may be absent and have nothing after them, where the next op may begin instead.
pub(super) fn trailing_leaves<'e, V: Vocabulary>(elements: &'e [Element<V::Leaf>], vocabulary: &V) -> Vec<&'e V::Leaf> {
    let mut found = Vec::new();
    for element in elements.iter().rev() {
        match element {
            Element::Space | Element::Newline | Element::Oilist(_) => {}
            Element::Leaf(leaf) if vocabulary.outline(leaf).may_be_empty => found.push(leaf),
            Element::Group(group) if group.second.is_empty() => {
                if let Some(Element::Leaf(leaf)) = group.leader().map(|index| &group.first[index]) {
                    found.push(leaf);
                }
            }
            _ => break,
        }
    }
    found
}

pub(crate) fn any_leaf<L>(elements: &[Element<L>], test: &mut impl FnMut(&L) -> bool) -> bool {
    elements.iter().any(|element| match element {
        Element::Leaf(leaf) => test(leaf),
        Element::Group(group) => any_leaf(&group.first, test) || any_leaf(&group.second, test),
        Element::Oilist(clauses) => clauses.iter().any(|clause| any_leaf(clause, test)),
        _ => false,
    })
}
