//! The rules that relate the types of an op's parts.

use ferrule_ir::dialect::{Arity, Trait};

use super::Importer;
use super::classes::Class;
use super::cpp::{self, Table, pattern};
use super::ops::{Draft, push_once};
use super::records::Record;
use crate::expression::{ANY, Expression};

/// What the transformer of a `TypesMatchWith` makes of the type `@`.
static TRANSFORMS: Table = Table::new(&[
    ("@", "@"),
    (r"getElementTypeOrSelf\(@\)", "element_of(@)"),
    (
        r"cast<(?:mlir::)?(?:Shaped|Vector|(?:Ranked)?Tensor|(?:Base)?MemRef)Type>\(@\)\.getElementType\(\)",
        "element_of(@)",
    ),
    (r"cast<(?:mlir::)?FunctionType>\(@\)\.getInputs\(\)", "inputs_of(@)"),
    (r"cast<(?:mlir::)?FunctionType>\(@\)\.getResults\(\)", "results_of(@)"),
    (r"[\w:]*getI1SameShape\(@\)", "with_element(@, i1)"),
    (
        r"cast<[\w:]+>\(@\)\.clone(?:With)?\((?:std::nullopt,)?(?:mlir::)?IntegerType::get\(@\.getContext\(\),(\d+)\)\)",
        "with_element(@, i$1)",
    ),
]);

/// What one side of an equation measures of the value whose type is `@`.
static MEASURES: Table = Table::new(&[
    ("@", "type"),
    (r"getElementTypeOrSelf\(@\)|cast<(?:mlir::)?ShapedType>\(@\)\.getElementType\(\)", "element_type"),
    (r"cast<(?:mlir::)?ShapedType>\(@\)\.getShape\(\)", "shape"),
    (r"cast<(?:mlir::)?ShapedType>\(@\)\.getRank\(\)", "rank"),
    (r"cast<(?:mlir::)?ShapedType>\(@\)\.getNumElements\(\)", "element_count"),
]);

const MATCHING_CLASSES: [(&str, &str); 5] = [
    ("AllTypesMatch", "type"),
    ("AllElementTypesMatch", "element_type"),
    ("AllShapesMatch", "shape"),
    ("AllRanksMatch", "rank"),
    ("AllElementCountsMatch", "element_count"),
];

impl Draft<'_> {
    fn position(&self, name: &str) -> Option<usize> {
        self.values.iter().position(|(value, _)| value.name == name)
    }

    fn is_attribute(&self, name: &str) -> bool {
        self.op.attributes.iter().any(|it| it.name == name)
    }

    fn constrain(&mut self, name: &str, more: Expression) -> Option<()> {
        let index = self.position(name)?;
        self.values[index].1 = Expression::all([self.values[index].1.clone(), more]);
        Some(())
    }

    /// Says that the named parts agree in `measure`.
    fn equate(&mut self, measure: &str, names: &[&str]) -> Option<()> {
        let (attributes, values): (Vec<&str>, Vec<_>) = names.iter().partition(|name| self.is_attribute(name));
        values.iter().try_for_each(|name| self.position(name).map(drop))?;
        if measure != "type" {
            self.op.same.extend((values.len() > 1).then(|| format!("{measure}({})", values.join(", "))));
            return attributes.is_empty().then_some(());
        }
        let is_single = |name: &&&str| self.position(name).is_some_and(|it| self.values[it].0.arity == Arity::Single);
        let anchor = *attributes.first().or(values.iter().find(is_single)).or(values.first())?;
        for name in values.into_iter().filter(|name| *name != anchor) {
            self.constrain(name, Expression::Atom(format!("${anchor}")))?;
        }
        (attributes.len() < 2).then_some(())
    }

    /// Gives one type variable to the first `count` values.
    fn unify(&mut self, count: usize) {
        let values = &mut self.values[..count];
        let shared = values.first().map(|it| it.1.clone()).filter(|first| values.iter().all(|it| it.1 == *first));
        for (_, constraint) in values {
            let own = if shared.is_some() { ANY } else { constraint.clone() };
            *constraint = Expression::all([Expression::Atom("T".to_owned()), own]);
        }
        if shared.as_ref().is_some_and(Expression::has_unknown) {
            self.leave_unchecked("the type 'T'");
        }
        let text = shared.filter(|it| *it != ANY).map_or("any".to_owned(), |it| it.to_string());
        self.op.variables.entry("T".to_owned()).or_insert(text);
    }

    /// `code` with `@` for the type of the one value that it mentions, and that value's name.
    fn about_one(&self, code: &str) -> Option<(String, String)> {
        let found = pattern!(r"(?:\$_op\.get(Operand|Result)\((\d+)\)|\$(\w+))(?:\.getType\(\))?").captures(code)?;
        let name = match found.get(3) {
            Some(name) => name.as_str(),
            None => {
                let (operands, results) = self.values.split_at(self.operand_count);
                let side = if &found[1] == "Operand" { operands } else { results };
                let before = side.get(..=found[2].parse().ok()?)?;
                &before.last().filter(|_| before.iter().all(|it| it.0.arity == Arity::Single))?.0.name
            }
        };
        let is_type = found[0].ends_with("getType()") || code.contains(&format!("getElementTypeOrSelf({})", &found[0]));
        Some((code.replace(&found[0], "@"), name.to_owned())).filter(|(rest, _)| is_type && !rest.contains('$'))
    }
}

/// Tells whether the trait with this name is one about types.
pub fn add_native(draft: &mut Draft<'_>, name: &str) -> bool {
    let names: Vec<_> = draft.values.iter().map(|it| it.0.name.clone()).collect();
    let (names, operands): (Vec<_>, _) = (names.iter().map(String::as_str).collect(), draft.operand_count);
    match name {
        "SameOperandsAndResultType" => {
            // Shapes need only be compatible, which a format that writes one type for all cannot say.
            let is_shaped = |part: &Expression| matches!(part, Expression::Of(name, _) if ["tensor", "shaped", "memref"].contains(&&**name));
            let may_differ =
                draft.values.iter().any(|it| it.1 == ANY || it.1.has_unknown() || it.1.contains(&is_shaped));
            let shows_all = draft.op.format.as_ref().is_none_or(|it| it.contains("functional-type"));
            match may_differ && shows_all && operands > 1 {
                true => push_once(&mut draft.op.traits, Trait::CompatibleTypes),
                false => draft.unify(names.len()),
            }
            let is_single =
                |value: &(ferrule_ir::dialect::description::ValueDescription, _)| value.0.arity == Arity::Single;
            if draft.has(Trait::CompatibleTypes)
                && is_single(&draft.values[0])
                && !draft.code.contains("isCompatibleReturnTypes")
            {
                names[operands..].iter().for_each(|result| _ = draft.equate("type", &[names[0], result]));
            }
        }
        "SameTypeOperands" => draft.unify(operands),
        "SameOperandsElementType" => _ = draft.equate("element_type", &names[..operands]),
        "SameOperandsAndResultRank" => _ = draft.equate("rank", &names),
        "FirstAttrDerivedResultType" => {}
        _ => return false,
    }
    true
}

impl<'d> Importer<'d> {
    /// A `PredOpTrait`.
    pub(super) fn add_rule(&mut self, draft: &mut Draft<'d>, rule: Record<'d>) {
        let understood = match MATCHING_CLASSES.iter().find(|(class, _)| rule.is(class)) {
            Some((_, measure)) => draft.equate(measure, &rule.texts("values").collect::<Vec<_>>()),
            None if rule.is("TypesMatchWith") => self.add_derivation(draft, rule),
            None => rule.link("predicate").and_then(|predicate| {
                let code = cpp::normalize(&self.code(predicate, 0));
                self.add_conditions(draft, &code)
            }),
        };
        if understood.is_none() {
            draft.leave_unchecked(rule.text("summary"));
        }
    }

    fn add_derivation(&mut self, draft: &mut Draft<'d>, rule: Record<'d>) -> Option<()> {
        let (source, target, code) = (rule.text("lhs"), rule.text("rhs"), cpp::normalize(rule.text("transformer")));
        let compares = rule.link("predicate").map_or("", |it| it.text("predExpr"));
        let is_equality = compares.contains("std::equal_to<>") || compares.contains("llvm::equal");
        let transform = is_equality.then(|| self.transform(cpp::unwrap(&code))).flatten();
        let exists = draft.position(source).is_some() || draft.is_attribute(source);
        match transform.filter(|_| exists && source != target) {
            Some(same) if same == "@" => draft.equate("type", &[source, target]),
            Some(derived) => draft.constrain(target, Expression::Atom(derived.replace('@', &format!("${source}")))),
            None => {
                draft.lack(&format!("derive({target})"));
                None
            }
        }
    }

    fn transform(&mut self, code: &str) -> Option<String> {
        if let Some(found) = pattern!(r"^cast<([\w:]+)>\(@\)\.(get\w+)\(\)$").captures(code)
            && let Some((kind, index, name)) = self.parameter(&found[1], &found[2])
        {
            return self.holds_type(kind, index).then(|| format!("parameter_of(@, {name})"));
        }
        let wrapping = pattern!(r"^([\w:]+)::get\((?:\$_ctxt,|@\.getContext\(\),)?(?:@|cast<[\w:]+>\(@\))\)$");
        if let Some(Class::Kind(kind)) = wrapping.captures(code).map(|found| self.class(&found[1])) {
            let is_simple =
                self.is_usable(kind) && self.holds_type(kind, 0) && kind.arguments("parameters").count() == 1;
            return is_simple.then(|| format!("wrapped(@, {})", self.mention(kind)));
        }
        TRANSFORMS.translate(code).or_else(|| self.built_type(code, 0))
    }

    /// Adds each condition that is understood, and tells whether all are.
    fn add_conditions(&mut self, draft: &mut Draft<'d>, code: &str) -> Option<()> {
        let code = cpp::unwrap(code);
        let is_simple = cpp::split(code, "||").len() + cpp::split(code, "?").len() == 2;
        match (&cpp::split(code, "&&")[..], &cpp::split(code, "==")[..]) {
            (parts @ [_, _, ..], _) if is_simple => {
                parts.iter().map(|part| self.add_conditions(draft, part)).fold(Some(()), Option::and)
            }
            _ if pattern!(r"^\$_op\.getNum(Operands|Results)\(\)>\d+$").is_match(code) => Some(()),
            (_, &[left, right]) if is_simple && left.contains('$') && right.contains('$') => {
                let (left, right) = (draft.about_one(cpp::unwrap(left))?, draft.about_one(cpp::unwrap(right))?);
                let measure =
                    MEASURES.translate(&left.0).filter(|it| MEASURES.translate(&right.0).as_ref() == Some(it))?;
                draft.equate(&measure, &[&left.1, &right.1])
            }
            _ => {
                let (code, name) = draft.about_one(code)?;
                let constraint = self.translate(&code, 0);
                draft.constrain(&name, Some(constraint).filter(|it| *it != Expression::Unknown)?)
            }
        }
    }
}
