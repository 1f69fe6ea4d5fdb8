//! Highlighted HTML and Graphviz.

use ferrule_ir::text::{GraphKind, highlight_html};

use super::{context, find, parse};

const FLOW: &str = r#"
    %outside = "x.source"() : () -> i1
    "x.function"() ({
    ^entry(%a: i32):
      %b:2 = "x.split"(%a, %outside) {s = "\"] &lt; \\N"} : (i32, i1) -> (i1, i1)
      "x.branch"(%b#1)[^loop, ^exit] : (i1) -> ()
    ^loop:
      "x.nest"() ({ "x.leaf"() : () -> () }) : () -> ()
      "x.jump"()[^loop] : () -> ()
    ^exit:
      "x.end"() : () -> ()
    }) : () -> ()"#;

/// The text that a browser shows.
fn shown(html: &str) -> String {
    let text: String = html.split('<').map(|piece| piece.split_once('>').map_or(piece, |it| it.1)).collect();
    text.replace("&lt;", "<").replace("&gt;", ">").replace("&quot;", "\"").replace("&amp;", "&")
}

#[test]
fn highlighting_changes_no_text() {
    let odd =
        ["", "// <b>é</b>\n// &amp;", "\"</pre><script>", "é%é \"é\\é\" @\"é", "%0 = a.b <<UNKNOWN SSA VALUE>> //"];
    for text in [FLOW, include_str!("sample.mlir")].into_iter().chain(odd) {
        let html = highlight_html(text);
        assert_eq!(shown(&html), text);
        let is_ours =
            |tag: &str| ["pre ", "code>", "span ", "/span>", "/code>", "/pre>"].iter().any(|it| tag.starts_with(it));
        assert!(html.split('<').skip(1).all(is_ours) && html.matches("</pre>").count() == 1);
    }
}

#[test]
fn op_names_are_bold() {
    let html = highlight_html("%a, %b:2 = x.op keyword \"text\" : i32\n\"x.other\"()");
    let bold: Vec<_> = html.split("bold\">").skip(1).map(|rest| rest.split('<').next().unwrap()).collect();
    assert_eq!(bold, ["x.op", "&quot;x.other&quot;"]);
}

#[test]
fn data_flow_has_an_edge_for_each_use() {
    let context = context();
    let (ir, top) = parse(&context, FLOW);
    let dot = find(&ir, top, "x.function").to_graphviz(GraphKind::DataFlow).unwrap();
    let [split, branch] = ["x.split", "x.branch"].map(|name| find(&ir, top, name).index());
    assert_eq!(dot.lines().filter(|line| line.contains(" -> op")).count(), 3);
    assert!(dot.contains(&format!("op{split} -> op{branch} [label=\"%1#1\"]")));
    assert!(dot.contains("[label=\"%0: i1\", shape=ellipse, style=dashed"));
    assert!(dot.contains(r#"{s = \"\\22] &amp;lt; \\\\N\"}"#), "{dot}");
}

#[test]
fn control_flow_has_an_edge_for_each_branch_and_region() {
    let context = context();
    let (ir, top) = parse(&context, FLOW);
    let dot = find(&ir, top, "x.function").region(0).unwrap().to_graphviz(GraphKind::ControlFlow).unwrap();
    let [body, nested] = ["x.jump", "x.leaf"].map(|name| find(&ir, top, name).parent_block().unwrap().index());
    assert_eq!(dot.lines().filter(|line| line.contains(" -> block")).count(), 4);
    assert!(dot.contains(&format!("block{body} -> block{body}\n")));
    assert!(dot.contains(&format!("block{body} -> block{nested} [style=dashed]")));
}
