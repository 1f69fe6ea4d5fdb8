//! Turns TableGen's records into a description. What only their C++ says is recorded as missing or unchecked.

mod classes;
pub(crate) mod cpp;
mod format;
mod kinds;
mod ops;
mod predicates;
mod records;
mod relations;
mod traits;
mod values;

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::path::Path;

use ferrule_ir::dialect::description::DialectDescription;
use ferrule_ir::{Context, Result};
pub use format::directives;
pub use records::Dump;
use records::Record;

use crate::expression::Expression;
use crate::{Import, choose, trial};

struct Importer<'d> {
    dump: &'d Dump,
    name: &'d str,
    namespace: &'d str,
    /// Has the dialects that this one may depend on.
    known: &'d Context,
    description: DialectDescription,
    depends: BTreeSet<&'d str>,
    /// The types and attributes of every dialect but the builtin one.
    kinds: Vec<Record<'d>>,
    /// The records of the dialect's kinds that are kept as text.
    verbatim: HashSet<&'d str>,
    /// By predicate, the constraint that gives it a name.
    owners: HashMap<&'d str, Record<'d>>,
    predicates: HashMap<&'d str, Expression>,
    /// What `applied<N>` stands for in C++.
    applied: Vec<Expression>,
    /// By record, the name in the description.
    enums: HashMap<&'d str, String>,
}

fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

pub fn import(dump: &Dump, file: &Path, wanted: Option<&str>, known: &Context, trial: &trial::Trial) -> Result<Import> {
    let with_ops: BTreeSet<_> = dump.all("Op").map(Record::dialect).collect();
    let all: BTreeMap<_, _> =
        dump.all("Dialect").map(|it| (it.text("name"), it)).filter(|it| it.0 != "builtin").collect();
    let likely = all.keys().copied().filter(|name| wanted.is_some() || with_ops.is_empty() || with_ops.contains(name));
    let dialect = all[choose(file, wanted, &likely.collect::<Vec<_>>())?];

    // A kind whose format turns out to be unusable changes what others may say of it.
    let mut verbatim = HashSet::new();
    loop {
        let mut importer = Importer::new(dump, dialect, known, verbatim);
        let families = importer.add_all(dialect);
        let Importer { mut description, kinds, name, .. } = importer;
        verbatim = importer.verbatim;
        let Some((is_type, unusable)) = trial.settle(&mut description)? else {
            return Ok(Import { description, families });
        };
        let is_it = |it: &&Record<'_>| {
            it.dialect() == name && it.is("TypeDef") == is_type && classes::mnemonic(**it) == unusable
        };
        let before = verbatim.len();
        verbatim.extend(kinds.iter().filter(is_it).map(|it| it.name()));
        if verbatim.len() == before {
            return Err(crate::refusal(file, format!("cannot describe '{name}.{unusable}'")));
        }
    }
}

impl<'d> Importer<'d> {
    fn new(dump: &'d Dump, dialect: Record<'d>, known: &'d Context, verbatim: HashSet<&'d str>) -> Self {
        let mut owners = HashMap::new();
        let is_wrapper = |it: &Record<'d>| {
            it.link("baseType")
                .or(it.link("baseAttr"))
                .is_some_and(|base| base.link("predicate").map(Record::name) == it.link("predicate").map(Record::name))
        };
        let constraints = dump.all("EnumAttrInfo").chain(dump.all("TypeConstraint")).chain(dump.all("AttrConstraint"));
        for owner in constraints.filter(|it| (it.is("EnumAttrInfo") || !it.is_anonymous()) && !is_wrapper(it)) {
            owners.entry(owner.link("predicate").map_or("", Record::name)).or_insert(owner);
        }
        Self {
            dump,
            name: dialect.text("name"),
            namespace: dialect.text("cppNamespace"),
            known,
            description: DialectDescription::new(dialect.text("name")),
            depends: BTreeSet::new(),
            kinds: dump.all("AttrOrTypeDef").filter(|kind| kind.dialect() != "builtin").collect(),
            verbatim,
            owners,
            predicates: HashMap::new(),
            applied: Vec::new(),
            enums: HashMap::new(),
        }
    }

    /// Returns the ops of each TableGen class.
    fn add_all(&mut self, dialect: Record<'d>) -> BTreeMap<String, Vec<String>> {
        let (dump, name) = (self.dump, self.name);
        self.description.summary = one_line(dialect.text("summary"));
        self.find_verbatim();
        for (table, class, flag) in [
            ("types", "TypeDef", "useDefaultTypePrinterParser"),
            ("attributes", "AttrDef", "useDefaultAttributePrinterParser"),
        ] {
            let (named, nameless): (Vec<_>, Vec<_>) =
                dump.all(class).filter(|it| it.dialect() == name).partition(|it| !classes::mnemonic(*it).is_empty());
            // A file of ops need not include the dialect's kinds, and code may read more than any file declares.
            if !dialect.flag(flag) || !nameless.is_empty() || named.is_empty() {
                self.description.missing.push(table.to_owned());
            }
            named.into_iter().for_each(|kind| self.add_kind(kind));
        }
        let mut families = BTreeMap::<_, Vec<_>>::new();
        for record in dump.all("Op").filter(|op| op.dialect() == name) {
            let (op, own) = (self.op(record), record.text("opName").to_owned());
            families
                .entry(record.texts("!superclasses").last().unwrap_or_default().to_owned())
                .or_default()
                .push(own.clone());
            self.description.ops.insert(own, op);
        }
        self.description.depends = self.depends.iter().map(|name| (*name).to_owned()).collect();
        families
    }
}
