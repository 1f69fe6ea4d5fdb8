//! Translates TableGen's constraints, which are trees with C++ at their leaves.

use ferrule_ir::dialect::description::ConstraintDescription;

use super::Importer;
use super::classes::Class;
use super::cpp::{self, Table, pattern};
use super::records::{MAX_DEPTH, Record};
use crate::expression::{ANY, Expression};

/// What a leaf says of its subject `@`.
static LEAVES: Table = Table::new(&[
    ("true|@", "any"),
    ("false", "not(any)"),
    (r"@\.isSignlessInteger\((\d+)\)", "i$1"),
    (r"@\.isSignedInteger\((\d+)\)", "si$1"),
    (r"@\.isUnsignedInteger\((\d+)\)", "ui$1"),
    (r"@\.isInteger\((\d+)\)", "integer & width($1)"),
    (r"@\.isSignless(?:Integer)?\(\)", "signless"),
    (r"@\.isSigned(?:Integer)?\(\)", "signed"),
    (r"@\.isUnsigned(?:Integer)?\(\)", "unsigned"),
    (r"@\.isInteger\(\)", "integer"),
    (r"@\.isIndex\(\)", "index"),
    (r"@\.isF(\d+|8E\w+)\(\)", "f$1"),
    (r"@\.isFloat\((\d+)\)", "float & width($1)"),
    (r"@\.isBF16\(\)", "bf16"),
    (r"@\.isTF32\(\)", "tf32"),
    (r"@\.isSignlessIntOrIndex\(\)", "signless | index"),
    (r"@\.isSignlessIntOrFloat\(\)", "signless | float"),
    (r"@\.isSignlessIntOrIndexOrFloat\(\)", "signless | index | float"),
    (r"@\.isIntOrIndex\(\)", "integer | index"),
    (r"@\.isIntOrFloat\(\)", "integer | float"),
    (r"@\.isIntOrIndexOrFloat\(\)", "integer | index | float"),
    (r"@\.hasRank\(\)", "ranked"),
    (r"@\.hasStaticShape\(\)", "static"),
    (r"@\.isScalable\(\)", "scalable"),
    (r"@\.isStrided\(\)|isStrided\(@\)", "strided"),
    (r"@\.getLayout\(\)\.isIdentity\(\)", "identity_layout"),
    (r"@\.hasTrait<(?:mlir::)?ValueSemantics>\(\)", "shaped & not(memref)"),
    (r"@\.getShape\(\)==ArrayRef<int64_t>\(\{(\d+)\}\)", "rank(1) & element_count($1)"),
    (r"!@\.getValue\(\)\.isNegative\(\)", "min(0)"),
    (r"@\.getValue\(\)\.isStrictlyPositive\(\)", "min(1)"),
    (r"@\.getValue\(\)\.isPowerOf2\(\)", "power_of_two"),
    (r#"@\.getValue\(\)==("[\w .-]*")"#, "$1"),
    (r"@\.getAddressSpace\(\)==(\d+)", "!llvm.ptr<$1>"),
    (r"@\.empty\(\)", "length(0)"),
    (r"all_of\(@\.asArrayRef\(\),\[&?\]\(auto v\)\{return v>0;\}\)", "min(1)"),
    (r"all_of\(@\.asArrayRef\(\),\[&?\]\(auto v\)\{return v>=0;\}\)", "min(0)"),
    (
        r"(?:mlir::)?LLVM::isCompatible(?:Outer)?Type\(@\)",
        "not(tensor | memref | tuple | complex | index | none) & unknown",
    ),
    (r"(?:mlir::)?LLVM::isCompatibleVectorType\(@\)", "vector & unknown"),
]);

/// For a number that a leaf compares: the constraints that it is some number, and at least some number.
static QUANTITIES: Table = Table::new(&[
    (r"@\.getRank\(\)", "rank(#);min_rank(#)"),
    (r"@\.getNumElements\(\)", "element_count(#);min_element_count(#)"),
    (r"@\.get(?:Width|IntOrFloatBitWidth)\(\)", "width(#);min_width(#)"),
    (r"@(?:\.getValue\(\))?\.size\(\)", "length(#);min_length(#)"),
    (r"@|@\.getInt\(\)|@\.getValue\(\)\.getSExtValue\(\)", "min(#) & max(#);min(#)"),
]);

/// The container through which a constraint reaches what a getter of a builtin class gives.
static PARTS: Table = Table::new(&[
    (r"complex\.getElementType", "complex"),
    (r"(?:shaped|vector|tensor|memref|any).*\.getElementType", "shaped"),
    (r"(int|real)\.getType", "$1"),
    (r"(?:dense_)?elements.*\.get(?:Shaped)?Type", "elements"),
    (r"type\.getValue", "type"),
]);

/// A name saves nothing on a constraint that is no longer than this.
const LONGEST_UNNAMED: usize = 28;

impl<'d> Importer<'d> {
    /// What a `TypeConstraint` or an `AttrConstraint` accepts.
    pub(super) fn constraint(&mut self, record: Record<'d>) -> Expression {
        let Some(predicate) = record.link("predicate") else { return ANY };
        let accepted = self.predicate(predicate, 0);
        // A type that is built where a format leaves it out may be one of several that are accepted.
        let is_exact = accepted != Expression::Unknown && !accepted.contains(&|it| matches!(it, Expression::Either(_)));
        let built = record.chain("baseType").map(|it| it.text("builderCall")).find(|call| !call.is_empty());
        let built = built.filter(|_| is_exact).and_then(|call| self.built_type(&cpp::normalize(call), 0));
        // Only where its kind is named do formats leave out the prefix.
        let kind = built.as_ref().and_then(|ty| ty.split_once('<')).map(|it| it.0).filter(|it| it.starts_with('!'));
        let kind = kind.map(|kind| Expression::Atom(kind.to_owned()));
        built.map_or(accepted, |ty| Expression::all(kind.into_iter().chain([Expression::Atom(ty)])))
    }

    fn predicate(&mut self, predicate: Record<'d>, depth: usize) -> Expression {
        if let Some(known) = self.predicates.get(predicate.name()) {
            return known.clone();
        }
        self.predicates.insert(predicate.name(), Expression::Unknown);
        let owner = self.owners.get(predicate.name()).copied();
        let translated = match owner {
            _ if depth == MAX_DEPTH => Expression::Unknown,
            Some(owner) if owner.is("EnumAttrInfo") => self.enumeration(owner),
            _ => self.combination(predicate, depth + 1),
        };
        let translated = owner.map_or(translated.clone(), |owner| self.named(owner, translated));
        self.predicates.insert(predicate.name(), translated.clone());
        translated
    }

    fn named(&mut self, owner: Record<'d>, meaning: Expression) -> Expression {
        let (is, name) = (meaning.to_string(), owner.name());
        let is_plain = is.len() <= LONGEST_UNNAMED && !meaning.has_unknown();
        let is_free = pattern!(r"^[A-Z]\w*$").is_match(name) && !self.description.enums.contains_key(name);
        if is_plain || !is_free || matches!(meaning, Expression::Atom(_)) {
            return meaning;
        }
        let mut named = ConstraintDescription::default();
        (named.is, named.summary) = (is, super::one_line(owner.text("summary")));
        self.description.constraints.insert(name.to_owned(), named);
        Expression::Spelled(name.to_owned(), Box::new(meaning))
    }

    fn combination(&mut self, predicate: Record<'d>, depth: usize) -> Expression {
        let mut children = || predicate.links("children").map(|it| self.predicate(it, depth)).collect::<Vec<_>>();
        match predicate.link("kind").map_or("", Record::name) {
            "PredCombinerAnd" => Expression::all(children()),
            "PredCombinerOr" => Expression::either(children()),
            "PredCombinerNot" => Expression::all(children()).negated(),
            _ => {
                let code = self.code(predicate, depth);
                self.translate(&cpp::normalize(&code), depth)
            }
        }
    }

    /// The C++ of a predicate. One that is applied to something else is translated first, so that it keeps its name.
    pub(super) fn code(&mut self, predicate: Record<'d>, depth: usize) -> String {
        let children: Vec<_> = predicate.links("children").filter(|_| depth < MAX_DEPTH).collect();
        let mut join = |between: &str, if_none: &str| {
            let parts: Vec<_> = children.iter().map(|&child| self.code(child, depth + 1)).collect();
            format!("({})", if parts.is_empty() { if_none.to_owned() } else { parts.join(between) })
        };
        let (pattern, replacement) = (predicate.raw("pattern"), predicate.raw("replacement"));
        match (predicate.link("kind").map_or("", Record::name), &children[..]) {
            _ if predicate.is("CPred") => format!("({})", predicate.text("predExpr")),
            (_, []) if depth >= MAX_DEPTH => "unknown".to_owned(),
            ("PredCombinerAnd", _) => join("&&", "true"),
            ("PredCombinerOr", _) => join("||", "false"),
            ("PredCombinerNot", _) => format!("!{}", join("&&", "true")),
            ("PredCombinerSubstLeaves", &[child]) if pattern == "$_self" => {
                let translated = self.predicate(child, depth + 1);
                self.applied.push(translated);
                format!("applied<{}>({replacement})", self.applied.len() - 1)
            }
            ("PredCombinerSubstLeaves", _) if !pattern.is_empty() => join("&&", "true").replace(pattern, replacement),
            ("PredCombinerConcat", _) => {
                [predicate.raw("prefix"), &join("&&", "true"), predicate.raw("suffix")].concat()
            }
            _ => "unknown".to_owned(),
        }
    }

    /// What an expression says of its subject `@`.
    pub(super) fn translate(&mut self, code: &str, depth: usize) -> Expression {
        let (code, depth) = (cpp::unwrap(code), depth + 1);
        let mut each = |parts: &[&str]| parts.iter().map(|part| self.translate(part, depth)).collect::<Vec<_>>();
        match (&cpp::split(code, "||")[..], &cpp::split(code, "&&")[..]) {
            _ if depth > 2 * MAX_DEPTH || cpp::split(code, "?").len() > 1 => Expression::Unknown,
            (parts @ [_, _, ..], _) => Expression::either(each(parts)),
            (_, parts @ [_, _, ..]) => Expression::all(each(parts)),
            _ => self.leaf(code, depth).unwrap_or(Expression::Unknown),
        }
    }

    fn leaf(&mut self, code: &str, depth: usize) -> Option<Expression> {
        let plain = self.without_builtin_casts(code);
        if let Some(meaning) = LEAVES.translate(&plain) {
            return Some(Expression::parse(&meaning));
        }
        if let Some(inner) = code.strip_prefix('!').filter(|inner| cpp::split(inner, "=").len() == 1) {
            return Some(self.translate(inner, depth).negated());
        }
        if let Some(found) = pattern!(r"^applied<(\d+)>\(@\)$").captures(&plain) {
            return self.applied.get(found[1].parse::<usize>().ok()?).cloned();
        }
        if let Some(found) =
            pattern!(r"^isa(?:_and_nonnull|_and_present)?<([\w:,]+)>\(@\)$|^@\.isa<([\w:,]+)>\(\)$").captures(&plain)
        {
            let classes = found.get(1).or(found.get(2))?.as_str().split(',');
            return Some(Expression::either(classes.map(|class| self.instance(class)).collect::<Vec<_>>()));
        }
        comparison(&plain).or_else(|| self.lambda(code, depth)).or_else(|| self.about_a_part(code, depth))
    }

    fn without_builtin_casts(&self, code: &str) -> String {
        let strip = |found: &regex_lite::Captures<'_>| match self.class(&found[1]) {
            Class::Builtin(_) => "@".to_owned(),
            _ => found[0].to_owned(),
        };
        pattern!(r"\bcast<([\w:]+)>\(@\)").replace_all(code, strip).into_owned()
    }

    /// A lambda that is called at once, or for each item of an array or a tuple.
    fn lambda(&mut self, code: &str, depth: usize) -> Option<Expression> {
        let (function, arguments) = cpp::call(code)?;
        let (lambda, container, argument) = match (function, &arguments[..]) {
            ("all_of", &[range, lambda]) => match &*self.without_builtin_casts(range) {
                "@" | "@.getValue()" if range.contains("ArrayAttr>") && !range.contains("Dense") => {
                    (lambda, "array", "@")
                }
                "@.getTypes()" => (lambda, "tuple", "@"),
                _ => return None,
            },
            (lambda, &[argument]) => (lambda, "", argument),
            _ => return None,
        };
        let found = pattern!(r"^\[&?\]\([\w:]+ (\w+)\)\{return ?([^;@]*);\}$").captures(lambda)?;
        let rename = |word: &regex_lite::Captures<'_>| if word[0] == found[1] { argument } else { &word[0] }.to_owned();
        let body = self.translate(&pattern!(r"\w+").replace_all(&found[2], rename), depth);
        Some(if container.is_empty() { body } else { Expression::of(container, body) })
    }

    /// An expression that uses its subject only to get one part of it.
    fn about_a_part(&mut self, code: &str, depth: usize) -> Option<Expression> {
        let found = pattern!(r"(?:\bcast<([\w:]+)>\(@\)|@)\.(get\w+)\(\)|getElementTypeOrSelf\(@\)").captures(code)?;
        if code.replace(&found[0], "").contains('@') {
            return None;
        }
        let inner = self.translate(&code.replace(&found[0], "@"), depth);
        let Some(getter) = found.get(2) else {
            let scalar = Expression::all([Expression::parse("not(shaped)"), inner.clone()]);
            return Some(Expression::either([Expression::of("shaped", inner), scalar]));
        };
        let class = found.get(1).map_or("mlir::Type", |class| class.as_str());
        if let Class::Builtin(constraint) = self.class(class) {
            return Some(Expression::of(&PARTS.translate(&format!("{constraint}.{}", getter.as_str()))?, inner));
        }
        let (kind, index, _) = self.parameter(class, getter.as_str())?;
        let inner = if self.holds_type(kind, index) { Expression::of("type", inner) } else { inner };
        let text = format!("{}({}{inner})", self.mention(kind), "attribute, ".repeat(index));
        Some(if inner == ANY || inner == Expression::Unknown {
            inner
        } else {
            Expression::Spelled(text, Box::new(inner))
        })
    }
}

fn comparison(code: &str) -> Option<Expression> {
    let spell = |template: &str, number: i64| Expression::parse(&template.replace('#', &number.to_string()));
    if let Some(found) = pattern!(r"^is_contained\(\{([-\d,]+)\},(.*)\)$").captures(code) {
        let templates = QUANTITIES.translate(&found[2])?;
        let exactly = |number| Some(spell(templates.split_once(';')?.0, cpp::integer(number)?));
        return Some(Expression::either(found[1].split(',').map(exactly).collect::<Option<Vec<_>>>()?));
    }
    let found = pattern!(r"^(.*?)(==|!=|>=|<=|>|<)(-?\w+)$").captures(code)?;
    let (templates, number) = (QUANTITIES.translate(&found[1])?, cpp::integer(&found[3])?);
    let (exactly, at_least) = templates.split_once(';')?;
    Some(match &found[2] {
        "==" => spell(exactly, number),
        "!=" => spell(exactly, number).negated(),
        ">=" => spell(at_least, number),
        ">" => spell(at_least, number.checked_add(1)?),
        "<=" if at_least == "min(#)" => spell("max(#)", number),
        "<=" => spell(at_least, number.checked_add(1)?).negated(),
        _ => spell(at_least, number).negated(),
    })
}
