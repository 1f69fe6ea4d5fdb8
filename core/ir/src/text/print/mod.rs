//! Writes IR as text, byte for byte as MLIR does.
//!
//! Printing an op takes up to three walks: one names values and blocks, one finds what needs an
//! alias (skipped when nothing can), and one writes.

mod affine;
mod aliases;
mod attributes;
mod census;
mod dialect_text;
mod elements;
mod fragments;
mod graphviz;
mod highlight;
mod locations;
mod names;
mod op_toolkit;
mod ops;
mod options;
mod output;
mod parallel;
mod recent;
mod reentry;
mod resources;
mod state;
mod table;
mod toolkit;
mod types;

pub(crate) use fragments::FragmentPrinter;
pub use graphviz::GraphKind;
pub use highlight::highlight_html;
pub use op_toolkit::{OpPrinter, RegionStyle};
pub use options::PrintOptions;
pub(crate) use recent::RecentNames;
pub(crate) use reentry::RunningHooks;
pub use state::PrintState;
pub use toolkit::Printer;
