//! Writes debug information: the `di_` attributes, and locations.

use ferrule_ir::limits::with_stack;
use ferrule_ir::{
    ArrayAttr, Attribute, BoolAttr, CallSiteLocation, FileLocation, FusedLocation, Location, NameLocation, Result,
    StringAttr, UnitAttr,
};

use super::metadata::Metadata;
use super::refusal;
use super::spelling::{bare_word, joined, quoted};
use crate::llvm::attribute_syntax::{KEYWORDS, items};
use crate::llvm::debug_scopes::{file, kind_name};
use crate::llvm::number;

/// The fields that LLVM IR names otherwise.
const RENAMED: [(&str, &str); 12] = [
    ("alignInBits", "align"),
    ("callingConvention", "cc"),
    ("compileUnit", "unit"),
    ("decl", "declaration"),
    ("isDefined", "isDefinition"),
    ("isLocalToUnit", "isLocal"),
    ("offsetInBits", "offset"),
    ("sizeInBits", "size"),
    ("sourceLanguage", "language"),
    ("stringLengthExp", "stringLengthExpression"),
    ("stringLocationExp", "stringLocationExpression"),
    ("subprogramFlags", "spFlags"),
];

/// Fields that LLVM IR needs, or takes to be otherwise, when they are absent: the kind, the field and its value.
const IMPLIED: [[&str; 3]; 10] = [
    ["di_derived_type", "baseType", "null"],
    ["di_global_variable", "isDefinition", "false"],
    ["di_global_variable_expression", "expr", "!DIExpression()"],
    ["di_label", "file", "null"],
    ["di_label", "line", "0"],
    ["di_label", "name", "\"\""],
    ["di_module", "scope", "null"],
    ["di_namespace", "scope", "null"],
    ["di_subprogram", "spFlags", "0"],
    ["di_subroutine_type", "types", "!{}"],
];

fn field<'c>(node: Attribute<'c>, name: &str) -> Option<Attribute<'c>> {
    node.parameters().get(node.definition()?.parameter_index(name).ok()?).copied().filter(|it| !it.isa::<UnitAttr>())
}

/// One of DWARF's constants, or a union of flags.
fn keyword(name: &str, value: Attribute<'_>) -> Result<String> {
    let Some(text) = value.dyn_cast::<StringAttr>() else { return Ok((number(value).unwrap_or(0) as u64).to_string()) };
    let spell = |word| {
        Ok(match (name, bare_word(word)?) {
            ("emissionKind", "None") => "NoDebug".to_owned(),
            ("emissionKind", "Full") => "FullDebug".to_owned(),
            ("flags", "Bit0") => "DIFlagPrivate".to_owned(),
            ("flags", "Bit1") => "DIFlagProtected".to_owned(),
            ("flags", word) => format!("DIFlag{word}"),
            ("subprogramFlags", word) => format!("DISPFlag{word}"),
            (_, word) => word.to_owned(),
        })
    };
    Ok(text
        .bytes()
        .split(|&byte| byte == b'|')
        .map(<[u8]>::trim_ascii)
        .map(spell)
        .collect::<Result<Vec<_>>>()?
        .join(" | "))
}

impl<'c> Metadata<'c> {
    /// How a piece of debug information is referred to.
    pub fn debug(&mut self, node: Attribute<'c>) -> Result<String> {
        let kind = kind_name(node).filter(|kind| kind.starts_with("di_"));
        let kind = kind.ok_or_else(|| refusal(format!("{node} is not debug information")))?;
        let is_stand_in = field(node, "isRecSelf").and_then(Attribute::dyn_cast).is_some_and(BoolAttr::value);
        let key = field(node, "recId").unwrap_or(node);
        match (kind, self.numbers.get(&key)) {
            (_, Some(number)) => return Ok(format!("!{number}")),
            _ if is_stand_in => return Err(refusal(format!("{node} is not inside what it stands for"))),
            ("di_null_type", _) => return Ok("null".to_owned()),
            ("di_expression", _) => {
                let steps = items(field(node, "operations")).iter();
                let parts = steps.flat_map(|&step| {
                    field(step, "opcode").into_iter().chain(items(field(step, "arguments")).iter().copied())
                });
                return Ok(format!("!DIExpression({})", joined(parts.map(|part| keyword("", part)))?));
            }
            ("di_annotation", _) => {
                let parts = joined(node.parameters().iter().map(|&part| self.value(part)))?;
                return Ok(self.node(format!("!{{{parts}}}")));
            }
            _ => {}
        }
        let number = self.reserve();
        self.numbers.insert(key, number);
        let text = with_stack(|| self.describe(node, kind, number))?;
        self.fill(number, text);
        Ok(format!("!{number}"))
    }

    fn describe(&mut self, node: Attribute<'c>, kind: &str, own: usize) -> Result<String> {
        let mut fields = Vec::new();
        for (parameter, &value) in node.definition().map_or(&[][..], |it| it.parameters()).iter().zip(node.parameters())
        {
            let name = parameter.name();
            if value.isa::<UnitAttr>() || parameter.default() == Some(value) || ["id", "recId"].contains(&name) {
                continue;
            }
            let renamed = RENAMED.iter().find(|it| it.0 == name).map_or(name, |it| it.1);
            fields.push((
                if (kind, name) == ("di_file", "name") { "filename" } else { renamed },
                self.field_text(name, value)?,
            ));
        }
        for [_, name, value] in IMPLIED.into_iter().filter(|it| it[0] == kind) {
            fields.extend(fields.iter().all(|it| it.0 != name).then(|| (name, value.to_owned())));
        }
        if kind == "di_compile_unit" {
            let globals = self.reserve();
            self.globals.insert(node, (globals, Vec::new()));
            self.list("llvm.dbg.cu", format!("!{own}"));
            fields.push(("globals", format!("!{globals}")));
        }
        let is_distinct = ["di_compile_unit", "di_global_variable", "di_lexical_block"].contains(&kind)
            || field(node, "recId").is_some()
            || fields.iter().any(|(name, value)| *name == "spFlags" && value.contains("Definition"));
        let title: String =
            kind.split('_').skip(1).flat_map(|word| [word[..1].to_uppercase(), word[1..].to_owned()]).collect();
        let fields = joined(fields.iter().map(|(name, value)| Ok(format!("{name}: {value}"))))?;
        Ok(format!("{}!DI{title}({fields})", if is_distinct { "distinct " } else { "" }))
    }

    fn field_text(&mut self, name: &str, value: Attribute<'c>) -> Result<String> {
        if KEYWORDS.contains(&name) {
            return keyword(name, value);
        }
        if let Some(list) = value.dyn_cast::<ArrayAttr>() {
            return Ok(format!("!{{{}}}", joined(list.items().iter().map(|&item| self.debug(item)))?));
        }
        match (
            value.dyn_cast::<StringAttr>(),
            value.dyn_cast::<BoolAttr>(),
            number(value).filter(|_| kind_name(value).is_none()),
        ) {
            (Some(text), ..) => Ok(quoted(text.bytes())),
            (_, Some(truth), _) => Ok(truth.value().to_string()),
            (_, _, Some(number)) => Ok(number.to_string()),
            _ => self.debug(value),
        }
    }

    /// As [`Self::debug`], for a `di_global_variable_expression`, which its compile unit must list.
    pub fn global_variable(&mut self, expression: Attribute<'c>) -> Result<String> {
        let name = self.debug(expression)?;
        let mut scopes =
            std::iter::successors(field(expression, "var"), |&it| field(it, "compileUnit").or(field(it, "scope")));
        if let Some((_, globals)) =
            scopes.find(|it| self.globals.contains_key(it)).and_then(|it| self.globals.get_mut(&it))
        {
            globals.push(name.clone());
        }
        Ok(name)
    }

    /// The `DILocation` of an op in a function whose `di_subprogram` is `scope`. One with no file is at line 0.
    pub fn location(&mut self, location: Location<'c>, scope: Attribute<'c>) -> Result<String> {
        match self.place(location, scope, "")? {
            Some(place) => Ok(place),
            None => self.debug(scope).map(|scope| self.node(format!("!DILocation(line: 0, scope: {scope})"))),
        }
    }

    /// `caller` is the field that says where the code was inlined, if it was.
    fn place(&mut self, location: Location<'c>, scope: Attribute<'c>, caller: &str) -> Result<Option<String>> {
        let own_scope = |location: Location<'c>| {
            let metadata = location.dyn_cast::<FusedLocation>()?.metadata()?;
            matches!(kind_name(metadata)?, "di_subprogram" | "di_lexical_block" | "di_lexical_block_file")
                .then_some(metadata)
        };
        with_stack(|| {
            if let Some(named) = location.dyn_cast::<NameLocation>() {
                return self.place(named.child(), scope, caller);
            }
            if let Some(fused) = location.dyn_cast::<FusedLocation>() {
                let scope = own_scope(location).unwrap_or(scope);
                return fused
                    .locations()
                    .iter()
                    .find_map(|&part| self.place(part, scope, caller).transpose())
                    .transpose();
            }
            if let Some(call) = location.dyn_cast::<CallSiteLocation>() {
                // A callee with no scope of its own shows as lines of the function that it is now in.
                let inner =
                    match own_scope(call.callee()).map(|_| self.place(call.caller(), scope, caller)).transpose()? {
                        Some(Some(outer)) => self.place(call.callee(), scope, &format!(", inlinedAt: {outer}"))?,
                        Some(None) => None,
                        None => self.place(call.callee(), scope, caller)?,
                    };
                return inner.map_or_else(|| self.place(call.caller(), scope, caller), |inner| Ok(Some(inner)));
            }
            let Some(place) = location.dyn_cast::<FileLocation>() else { return Ok(None) };
            let (mut name, (line, column), source) = (self.debug(scope)?, place.start(), file(place.file())?);
            if field(scope, "file").is_some_and(|own| {
                field(own, "name") != field(source, "name") && field(own, "name") != Some(place.file().into())
            }) {
                let text =
                    format!("!DILexicalBlockFile(scope: {name}, file: {}, discriminator: 0)", self.debug(source)?);
                name = self.node(text);
            }
            // LLVM has 16 bits for a column.
            let column = if column > u16::MAX.into() { 0 } else { column };
            Ok(Some(self.node(format!("!DILocation(line: {line}, column: {column}, scope: {name}{caller})"))))
        })
    }
}
