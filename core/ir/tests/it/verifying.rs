//! The rules that hold for all IR.

use ferrule_ir::Ir;
use ferrule_ir::analysis::DominatorTree;
use rand::{Rng, SeedableRng, rngs::StdRng};

use crate::support::{named, open_context, parse, try_parse};

/// `use N`, `def N` and `br A B` are short for generic ops.
fn region(lines: &str) -> String {
    let expand = |line: &str| match line.split_whitespace().collect::<Vec<_>>()[..] {
        ["use", value] => format!("\"t.use\"(%{value}) : (i1) -> ()"),
        ["def", value] => format!("%{value} = \"t.def\"() : () -> i1"),
        ["br", ref targets @ ..] if !targets.is_empty() => format!("\"t.br\"() [^{}] : () -> ()", targets.join(", ^")),
        ["br"] => "\"t.return\"() : () -> ()".into(),
        ["{"] => "\"t.region\"() ({".into(),
        ["}"] => "}) : () -> ()".into(),
        _ => line.into(),
    };
    format!("{{;{lines};}}").split(';').map(expand).collect::<Vec<_>>().join("\n")
}

#[test]
fn each_rule_has_its_verdict() {
    for (lines, verdict) in [
        ("use x; def x", ""),
        ("use x; def x; br b; ^b:; br", "does not dominate"),
        ("{; use x; }; def x; br b; ^b:; br", "does not dominate"),
        ("br a; ^b:; use x; br; ^a:; def x; br b", ""),
        ("br a b; ^a:; def x; br b; ^b:; use x; br", "does not dominate"),
        ("br a b; ^a:; def x; br b; ^b:; {; use x; }; br", "does not dominate"),
        ("br; ^dead:; use x; def x; br", ""),
        ("use x; {; def x; }", "does not dominate"),
        ("def x; \"builtin.module\"() ({; use x; }", "outside the region"),
        ("^a:; br a", "entry block"),
        ("br b; def x; ^b:; br", "must terminate"),
        ("br b; ^b:", "empty block"),
        ("br b; ^b:; module {}", "no terminator"),
    ] {
        let context = open_context();
        let found = try_parse(&mut Ir::new(&context), &region(lines)).err().map(|error| error.message().to_owned());
        assert!(
            found.as_ref().map_or(verdict.is_empty(), |it| !verdict.is_empty() && it.contains(verdict)),
            "{lines}: {found:?}"
        );
    }
}

#[test]
fn dominators_agree_with_their_definition_on_random_graphs() {
    let (context, mut random) = (open_context(), StdRng::seed_from_u64(3));
    for _ in 0..150 {
        let count = random.random_range(2..14);
        let edges: Vec<Vec<usize>> = (0..count)
            .map(|_| (0..random.random_range(0..4)).map(|_| random.random_range(1..count)).collect())
            .collect();
        let block = |(from, to): (usize, &Vec<usize>)| {
            format!("^b{from}:; br {}", to.iter().map(|to| format!("b{to} ")).collect::<String>())
        };
        let mut ir = Ir::new(&context);
        let top = parse(&mut ir, &region(&edges.iter().enumerate().map(block).collect::<Vec<_>>().join(";")));
        let body = named(&ir, top, "t.region").region(0).unwrap();
        let (tree, blocks) = (DominatorTree::new(body), body.blocks().collect::<Vec<_>>());
        for avoided in 0..count {
            let (mut reached, mut pending) = (vec![false; count], vec![0]);
            while let Some(block) = pending.pop() {
                if block != avoided && !std::mem::replace(&mut reached[block], true) {
                    pending.extend(&edges[block]);
                }
            }
            let dominated: Vec<_> =
                blocks.iter().map(|block| !tree.dominates(blocks[avoided].id(), block.id())).collect();
            assert_eq!(dominated, reached, "{edges:?} without {avoided}");
        }
    }
}

#[test]
fn a_large_module_reports_its_errors_in_order() {
    let filler = "\"t.x\"() : () -> () ".repeat(100);
    let part =
        |index| format!("module {{ {filler} {} }}\n", if index % 70 == 3 { "module attributes {bare} {}" } else { "" });
    let context = open_context();
    let error = try_parse(&mut Ir::new(&context), &(0..200).map(part).collect::<String>()).unwrap_err();
    let lines: Vec<_> = error.diagnostics().iter().map(|it| it.place().unwrap().line).collect();
    assert_eq!(lines, [4, 74, 144]);
}
