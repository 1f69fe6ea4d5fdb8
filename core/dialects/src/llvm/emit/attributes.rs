//! Writes the attributes of functions, calls, arguments and results.

use std::fmt::Write;

use ferrule_ir::{ArrayAttr, Attribute, BoolAttr, DictionaryAttr, IntegerAttr, Result, StringAttr, TypeAttr};

use super::spelling::{quoted, type_name};
use super::{Reader, refusal};
use crate::llvm::attribute_syntax::items;
use crate::llvm::debug_scopes::kind_name;
use crate::llvm::{enumeration, number};

/// Unit attributes, and what LLVM calls them.
const FLAGS: [(&str, &str); 15] = [
    ("always_inline", "alwaysinline"),
    ("arm_in_za", "\"aarch64_in_za\""),
    ("arm_inout_za", "\"aarch64_inout_za\""),
    ("arm_locally_streaming", "\"aarch64_pstate_sm_body\""),
    ("arm_new_za", "\"aarch64_new_za\""),
    ("arm_out_za", "\"aarch64_out_za\""),
    ("arm_preserves_za", "\"aarch64_preserves_za\""),
    ("arm_streaming", "\"aarch64_pstate_sm_enabled\""),
    ("arm_streaming_compatible", "\"aarch64_pstate_sm_compatible\""),
    ("convergent", "convergent"),
    ("inline_hint", "inlinehint"),
    ("no_inline", "noinline"),
    ("no_unwind", "nounwind"),
    ("optimize_none", "optnone"),
    ("will_return", "willreturn"),
];

/// Strings and booleans that LLVM has under the same name, with dashes.
const SETTINGS: [&str; 12] = [
    "denormal_fp_math",
    "denormal_fp_math_f32",
    "fp_contract",
    "instrument_function_entry",
    "instrument_function_exit",
    "no_infs_fp_math",
    "no_nans_fp_math",
    "no_signed_zeros_fp_math",
    "prefer_vector_width",
    "reciprocal_estimates",
    "target_cpu",
    "tune_cpu",
];

/// The attributes of functions that LLVM spells as a keyword. In quotes, each would be another that means nothing.
const KEYWORDS: &str = "alwaysinline builtin cold convergent coro_elide_safe coro_only_destroy_when_complete
    disable_sanitizer_instrumentation fn_ret_thunk_extern hot hybrid_patchable inlinehint jumptable minsize mustprogress
    naked nobuiltin nocallback nocf_check nocreateundeforpoison nodivergencesource noduplicate nofree noimplicitfloat
    noinline nomerge nonlazybind noprofile norecurse noredzone noreturn nosanitize_bounds nosanitize_coverage nosync
    nounwind null_pointer_is_valid optdebug optforfuzzing optnone optsize presplitcoroutine readnone readonly
    returns_twice safestack sanitize_address sanitize_alloc_token sanitize_hwaddress sanitize_memory sanitize_memtag
    sanitize_numerical_stability sanitize_realtime sanitize_realtime_blocking sanitize_thread sanitize_type
    shadowcallstack skipprofile speculatable ssp sspreq sspstrong strictfp uwtable willreturn writeonly";

/// The attributes of a function or a call, each after a space.
pub(super) fn function_attributes(op: &Reader<'_, '_>) -> Result<String> {
    let mut text = String::new();
    FLAGS.iter().filter_map(|&(name, word)| op.flag(name, word)).for_each(|word| _ = write!(text, " {word}"));
    for name in SETTINGS {
        let value = match op.get(name).and_then(Attribute::dyn_cast::<BoolAttr>) {
            Some(truth) => Some(format!("\"{}\"", truth.value())),
            None => op.string(name)?,
        };
        value.into_iter().for_each(|value| _ = write!(text, " \"{}\"={value}", name.replace('_', "-")));
    }
    let of_kind = |name, kind| match op.get(name) {
        Some(value) if kind_name(value) != Some(kind) => {
            Err(refusal(format!("the attribute '{name}' cannot be {value}")))
        }
        value => Ok(value.map(Attribute::parameters)),
    };
    if of_kind("frame_pointer", "framePointerKind")?.is_some() {
        let _ = write!(text, " \"frame-pointer\"=\"{}\"", op.case("frame_pointer", "FramePointerKind")?);
    }
    if of_kind("uwtable_kind", "uwtableKind")?.is_some() {
        op.keyword("uwtable_kind", "UWTableKind")?.into_iter().for_each(|kind| _ = write!(text, " uwtable({kind})"));
    }
    if let Some(&[features]) = of_kind("target_features", "target_features")? {
        let names: Vec<_> =
            items(Some(features)).iter().filter_map(|it| it.dyn_cast().map(StringAttr::bytes)).collect();
        let _ = write!(text, " \"target-features\"={}", quoted(&names.join(&b',')));
    }
    if let Some(&[least, most]) = of_kind("vscale_range", "vscale_range")? {
        let _ = write!(text, " vscale_range({}, {})", number(least).unwrap_or(0), number(most).unwrap_or(0));
    }
    if let Some(effects) = of_kind("memory_effects", "memory_effects")? {
        let (cases, places) = (
            enumeration(op.context(), "ModRefInfo")?,
            ["", "argmem: ", "inaccessiblemem: ", "errnomem: ", "target_mem0: ", "target_mem1: "],
        );
        let differing = places.iter().zip(effects).filter(|&(place, effect)| place.is_empty() || *effect != effects[0]);
        let all =
            differing.filter_map(|(place, &effect)| Some(format!("{place}{}", cases.keyword(number(effect)? as u64)?)));
        let _ = write!(text, " memory({})", all.collect::<Vec<_>>().join(", "));
    }
    Ok(text + &passed_through(op.list("passthrough")?)?)
}

/// Attributes that are given by their names in LLVM, alone or with a value, each after a space.
pub(super) fn passed_through(list: &[Attribute<'_>]) -> Result<String> {
    let spell = |entry: &Attribute<'_>| {
        let wrong =
            || refusal(format!("{entry} is not the name of an attribute that LLVM takes so, or a name and a value"));
        let parts = entry.dyn_cast().map_or(std::slice::from_ref(entry), ArrayAttr::items);
        let parts: Option<Vec<_>> = parts.iter().map(|part| part.dyn_cast().map(StringAttr::bytes)).collect();
        let is_keyword = |name: &[u8]| KEYWORDS.split_whitespace().any(|word| word.as_bytes() == name);
        let count = |digits| str::from_utf8(digits).ok().and_then(|it| it.parse::<u64>().ok()).ok_or_else(wrong);
        Ok(match *parts.ok_or_else(wrong)? {
            [name] if is_keyword(name) => format!(" {}", String::from_utf8_lossy(name)),
            [b"alignstack", bytes] => format!(" alignstack({})", count(bytes)?),
            [b"uwtable", kind] => {
                [" ", " uwtable(sync)", " uwtable(async)"].get(count(kind)? as usize).ok_or_else(wrong)?.to_string()
            }
            // Two positions in one number, the second all ones if it is absent.
            [b"allocsize", packed] => match (count(packed)? >> 32, count(packed)? as u32) {
                (size, u32::MAX) => format!(" allocsize({size})"),
                (size, number) => format!(" allocsize({size}, {number})"),
            },
            [b"allockind", bits] => {
                let (bits, names) = (count(bits)?, ["alloc", "realloc", "free", "uninitialized", "zeroed", "aligned"]);
                let set: Vec<_> =
                    names.into_iter().zip(0..).filter(|it| bits >> it.1 & 1 == 1).map(|it| it.0).collect();
                format!(" allockind(\"{}\")", set.join(","))
            }
            [b"alignstack" | b"allocsize" | b"allockind" | b"memory" | b"preallocated" | b"vscale_range", ..] => {
                return Err(wrong());
            }
            [name] => format!(" {}", quoted(name)),
            [name, value] if !is_keyword(name) => format!(" {}={}", quoted(name), quoted(value)),
            _ => return Err(wrong()),
        })
    };
    list.iter().map(spell).collect()
}

/// The attributes of one argument or result, each after a space. Other dialects' are left out.
pub(super) fn parameter_attributes(op: &Reader<'_, '_>, list: &'static str, index: usize) -> Result<String> {
    let own = op.list(list)?.get(index).and_then(|entry| entry.dyn_cast()).map_or(&[][..], DictionaryAttr::entries);
    // Those of inline assembly have no prefix.
    let prefix = if list == "operand_attrs" { "" } else { "llvm." };
    own.iter()
        .filter_map(|entry| Some(parameter_attribute(entry.name.as_str().strip_prefix(prefix)?, entry.value)))
        .collect()
}

fn parameter_attribute(name: &str, value: Attribute<'_>) -> Result<String> {
    Ok(match (name, value.dyn_cast::<TypeAttr>(), value.parameters(), number(value)) {
        (
            "allocalign" | "allocptr" | "dead_on_return" | "dead_on_unwind" | "immarg" | "inreg" | "nest" | "noalias"
            | "nocapture" | "nofree" | "nonnull" | "noundef" | "readnone" | "readonly" | "returned" | "signext"
            | "writable" | "writeonly" | "zeroext",
            ..,
        ) => format!(" {name}"),
        ("byref" | "byval" | "elementtype" | "inalloca" | "preallocated" | "sret", Some(ty), ..) => {
            format!(" {name}({})", type_name(ty.value())?)
        }
        ("range", _, &[lower, upper], _) => {
            let (lower, upper) = (lower.cast::<IntegerAttr>()?.value(), upper.cast::<IntegerAttr>()?.value());
            format!(" range(i{} {}, {})", lower.width(), lower.to_bigint(true), upper.to_bigint(true))
        }
        ("align" | "alignstack" | "dereferenceable" | "dereferenceable_or_null", _, [], Some(number)) => {
            format!(" {name}({number})")
        }
        _ => return Err(refusal(format!("the attribute 'llvm.{name}' is not supported"))),
    })
}
