//! Assembly formats, which differ only in the C++ that a directive may be given.

use regex_lite::Captures;

use super::cpp::pattern;

/// Every dialect has these directives.
const BUILT_IN: [&str; 3] = ["DynamicIndexList", "DimensionList", "SymbolVisibility"];

pub struct Format {
    pub text: String,
    /// `custom<Name>` for each directive that needs a hook.
    pub missing: Vec<String>,
}

/// The last word of each C++ argument joins the directive's name, as in `custom<DynamicIndexList.Paren>`.
pub fn convert(source: &str) -> Format {
    let spaced = pattern!(r"`[^`]*`|\s+").replace_all(source.trim(), |found: &Captures<'_>| match &found[0] {
        "`\n`" => r"`\n`".to_owned(),
        literal if literal.starts_with('`') => literal.to_owned(),
        _ => " ".to_owned(),
    });
    let directive = pattern!(r#"custom ?< ?(\w+) ?> ?\(((?:"[^"]*"|[^()"]|\((?:[^()]|\([^()]*\))*\))*)\)"#);
    let text = directive.replace_all(&spaced, |found: &Captures<'_>| {
        let (mut name, mut variables) = (found[1].to_owned(), Vec::new());
        for argument in super::cpp::split(&found[2], ",").into_iter().map(str::trim) {
            match argument.starts_with('"') {
                true => {
                    name.extend(pattern!(r"\w+").find_iter(argument).last().map(|word| format!(".{}", word.as_str())))
                }
                false => variables.push(argument),
            }
        }
        format!("custom<{name}>({})", variables.join(", "))
    });
    Format { missing: directives(Some(&text)).collect(), text: text.into_owned() }
}

/// `custom<Name>` for each directive of a description's format that is not built in.
pub fn directives(format: Option<&str>) -> impl Iterator<Item = String> + use<> {
    let names = pattern!(r"custom\s*<\s*((\w+)[\w.]*)").captures_iter(format.unwrap_or_default());
    let mut hooks: Vec<_> =
        names.filter(|it| !BUILT_IN.contains(&&it[2])).map(|it| format!("custom<{}>", &it[1])).collect();
    hooks.sort_unstable();
    hooks.dedup();
    hooks.into_iter()
}

/// Puts `qualified(...)` around each of `parts` that stands in no directive.
pub fn qualify(format: &str, parts: &[String]) -> String {
    let element = pattern!(r"`[^`]*`|(?:[\w.<>-]*[\w>]) ?\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)|\$\w+");
    let qualified = element.replace_all(format, |found: &Captures<'_>| match found[0].split_once('(') {
        _ if parts.contains(&found[0].replace(' ', "")) => format!("qualified({})", &found[0]),
        // What looked like a directive is one that holds elements, or the word before a group.
        Some((word, rest)) if word.ends_with(' ') || word == "oilist" => format!("{word}({}", qualify(rest, parts)),
        _ => found[0].to_owned(),
    });
    qualified.into_owned()
}
