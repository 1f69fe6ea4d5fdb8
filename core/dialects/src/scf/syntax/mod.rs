//! The syntax of structured control flow.

mod branches;
mod loops;
mod parallel;

use ferrule_ir::dialect::Hooks;

use crate::shared::carried::{Carried, print_carried, print_carried_with_types};

pub(super) fn add_hooks(hooks: &mut Hooks) {
    hooks
        .syntax("execute_region_syntax", branches::parse_execute_region, branches::print_execute_region)
        .syntax("if_syntax", branches::parse_if, branches::print_if)
        .syntax("index_switch_syntax", branches::parse_index_switch, branches::print_index_switch)
        .syntax("for_syntax", loops::parse_for, loops::print_for)
        .syntax("while_syntax", loops::parse_while, loops::print_while)
        .syntax("parallel_syntax", parallel::parse_parallel, parallel::print_parallel)
        .syntax("reduce_syntax", parallel::parse_reduce, parallel::print_reduce)
        .syntax("forall_syntax", parallel::parse_forall, parallel::print_forall)
        .syntax("in_parallel_syntax", parallel::parse_in_parallel, parallel::print_in_parallel);
}
