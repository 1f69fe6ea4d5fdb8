//! Data flow and control flow as Graphviz source.

use std::fmt::Write;

use foldhash::HashSet;

use super::output::into_text;
use super::{OpPrinter, PrintOptions, PrintState};
use crate::limits::with_stack;
use crate::{Block, Error, Op, Region, Result, Value};

/// A longer line of a label is cut short.
const LONGEST_LINE: usize = 72;

/// What a graph shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GraphKind {
    /// A node for each op and block argument, and an edge from each value to each of its uses.
    DataFlow,
    /// A node for each block, an edge for each branch, and a dashed one into each region.
    ControlFlow,
}

impl Op<'_, '_> {
    /// Graphviz source that draws this op and all inside it.
    pub fn to_graphviz(self, kind: GraphKind) -> Result<String> {
        draw(self, |graph| match kind {
            GraphKind::DataFlow => graph.data_op(self),
            GraphKind::ControlFlow => self.regions().for_each(|region| graph.control_region(region)),
        })
    }
}

impl Region<'_, '_> {
    /// Graphviz source that draws this region and all inside it.
    pub fn to_graphviz(self, kind: GraphKind) -> Result<String> {
        let owner = self.parent_op().ok_or_else(|| Error::invalid("a region that is in no op cannot be drawn"))?;
        draw(owner, |graph| match kind {
            GraphKind::DataFlow => graph.data_region(self),
            GraphKind::ControlFlow => graph.control_region(self),
        })
    }
}

fn draw<'i, 'c>(owner: Op<'i, 'c>, fill: impl FnOnce(&mut Graph<'_, 'i, 'c>)) -> Result<String> {
    let options = PrintOptions { skip_regions: true, elide_elements_above: Some(16), ..PrintOptions::default() };
    let state = PrintState::around(owner, &options)?;
    let printer = state.printer(owner.ir(), Default::default());
    let mut graph =
        Graph { printer, nodes: String::new(), edges: String::new(), drawn: HashSet::default(), uses: Vec::new() };
    fill(&mut graph);
    graph.data_edges();
    let Graph { printer, nodes, edges, .. } = graph;
    printer.into_output().finish()?;
    Ok(format!(
        "digraph {{\n\
         graph [fontname=monospace, fontsize=10, labeljust=l, style=rounded, color=gray60]\n\
         node [fontname=monospace, fontsize=10, shape=box, style=\"rounded,filled\", fillcolor=\"#eef3fb\", height=0.3]\n\
         edge [fontname=monospace, fontsize=9, arrowsize=0.7]\n\
         {nodes}{edges}}}\n"
    ))
}

struct Graph<'p, 'i, 'c> {
    /// Writes the lines of labels.
    printer: OpPrinter<'p, 'c>,
    nodes: String,
    /// Edges come last: one inside a cluster would pull its other end in.
    edges: String,
    /// The values that have a node, or whose op has.
    drawn: HashSet<Value<'i, 'c>>,
    uses: Vec<(Value<'i, 'c>, Op<'i, 'c>)>,
}

/// Appends a line. Writing to a string cannot fail.
macro_rules! put {
    ($text:expr, $($format:tt)*) => {{
        let _ = writeln!($text, $($format)*);
    }};
}

impl<'p, 'i, 'c> Graph<'p, 'i, 'c> {
    /// The first line of what `write` writes, as a quoted string that ends in `ending`.
    fn label(&mut self, ending: &str, write: impl FnOnce(&mut OpPrinter<'p, 'c>)) -> String {
        write(&mut self.printer);
        let text = into_text(std::mem::take(&mut self.printer.out.buffer));
        let mut characters = text.lines().next().unwrap_or_default().chars();
        let mut label = String::from('"');
        for character in characters.by_ref().take(LONGEST_LINE) {
            match character {
                '"' | '\\' => label.extend(['\\', character]),
                '&' => label.push_str("&amp;"),
                _ => label.push(if character.is_control() { ' ' } else { character }),
            }
        }
        label + if characters.next().is_some() { "..." } else { "" } + ending + "\""
    }

    fn data_op(&mut self, op: Op<'i, 'c>) {
        self.drawn.extend(op.results());
        self.uses.extend(op.operands().map(|operand| (operand, op)));
        let (label, index) = (self.label("", |printer| printer.whole_op(op)), op.index());
        if op.regions().all(Region::is_empty) {
            return put!(self.nodes, "op{index} [label={label}]");
        }
        // An op that takes and gives no values needs no node: its text names the box.
        if op.operands().is_empty() && op.results().is_empty() {
            put!(self.nodes, "subgraph cluster_op{index} {{\nlabel={label}");
        } else {
            put!(
                self.nodes,
                "subgraph cluster_op{index} {{\nlabel=\"\"\nop{index} [label={label}, fillcolor=\"#e6dcf5\"]"
            );
        }
        with_stack(|| op.regions().for_each(|region| self.data_region(region)));
        put!(self.nodes, "}}");
    }

    fn data_region(&mut self, region: Region<'i, 'c>) {
        let has_siblings = region.parent_op().is_some_and(|op| op.regions().len() > 1);
        let is_boxed = has_siblings || region.blocks().len() > 1;
        for block in region.blocks() {
            if is_boxed {
                let label = self.label("", |printer| {
                    if has_siblings {
                        let _ = write!(printer, "region {}, ", region.number());
                    }
                    printer.successor(block);
                });
                put!(self.nodes, "subgraph cluster_block{} {{\nlabel={label}\ncolor=gray85", block.index());
            }
            block.arguments().for_each(|argument| self.value_node(argument, "filled"));
            block.ops().for_each(|op| self.data_op(op));
            if is_boxed {
                put!(self.nodes, "}}");
            }
        }
    }

    fn value_node(&mut self, value: Value<'i, 'c>, style: &str) {
        self.drawn.insert(value);
        let label = self.label("", |printer| printer.region_argument(value, &[], true));
        put!(self.nodes, "value{} [label={label}, shape=ellipse, style={style}, fillcolor=\"#e5f4e3\"]", value.index());
    }

    /// A value from outside what is drawn gets a dashed node.
    fn data_edges(&mut self) {
        let mut outside = HashSet::default();
        for (value, user) in std::mem::take(&mut self.uses) {
            if !self.drawn.contains(&value) {
                outside.insert(value.id());
                self.value_node(value, "dashed");
            }
            match value.defining_op().filter(|_| !outside.contains(&value.id())) {
                Some(op) if op.results().len() > 1 => {
                    let label = self.label("", |printer| printer.operand(value));
                    put!(self.edges, "op{} -> op{} [label={label}]", op.index(), user.index());
                }
                Some(op) => put!(self.edges, "op{} -> op{}", op.index(), user.index()),
                None => put!(self.edges, "value{} -> op{}", value.index(), user.index()),
            }
        }
    }

    fn control_region(&mut self, region: Region<'i, 'c>) {
        let Some(owner) = region.parent_op().filter(|_| !region.is_empty()) else { return };
        let label = self.label("", |printer| {
            if owner.regions().len() > 1 {
                let _ = write!(printer, "region {} of ", region.number());
            }
            printer.whole_op(owner);
        });
        put!(self.nodes, "subgraph cluster_region{} {{\nlabel={label}", region.index());
        with_stack(|| region.blocks().for_each(|block| self.control_block(block)));
        put!(self.nodes, "}}");
    }

    fn control_block(&mut self, block: Block<'i, 'c>) {
        let mut lines = vec![self.label("\\l", |printer| printer.block_header(block))];
        for op in block.ops() {
            lines.push(self.label("\\l", |printer| {
                printer.write("  ");
                printer.whole_op(op);
            }));
        }
        // Graphviz limits the length of one string, but not of a sum of them.
        put!(self.nodes, "block{} [label={}]", block.index(), lines.join(" +\n"));
        for (number, successor) in block.successors().enumerate() {
            let label = if block.successors().len() > 1 { format!(" [label=\" {number}\"]") } else { String::new() };
            put!(self.edges, "block{} -> block{}{label}", block.index(), successor.index());
        }
        for region in block.ops().flat_map(Op::regions) {
            self.control_region(region);
            if let Some(entry) = region.entry_block() {
                put!(self.edges, "block{} -> block{} [style=dashed]", block.index(), entry.index());
            }
        }
    }
}
